package dev.pleat.cli;

import static dev.pleat.cli.Run.pleat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A requirement is covered, and passes, only once its guards and effects have been checked. */
class RequirementChecksTest {
  private static final String WARD =
      """
      @startuml
      class Ward {
        waiting : List<Integer>
        admit(p : Integer) : Boolean
        next() : Integer
        hours() : Integer
      }
      @enduml
      @startuml
      object "w : Ward" as w
      @enduml
      @startuml Ward
      [*] --> Open
      Open : admit(p) [waiting.size() < 2 && !waiting.contains(p)] / waiting.add(p); return true
      Open : admit(p) [else] / return false @FULL
      Open : next() [waiting.size() > 0] / return waiting.removeFirst() @ORDER
      Open : hours() / return 8
      @enduml
      """;
  private static final String CAMPAIGN = "spec \"m.puml\" for Ward\nvalues admit.p = {1, 2, 3}\n";

  /** The ward, with the fault that its argument names. */
  private static final String SYSTEM =
      """
      import json, sys
      fault = sys.argv[1]
      for line in sys.stdin:
          call = json.loads(line)
          if call.get("reset"):
              waiting = []
              print("{}", flush=True)
              continue
          if call["operation"] == "admit":
              p = call["arguments"][0]
              room = {"roomy": 3, "cramped": 1}.get(fault, 2)
              result = len(waiting) < room and (fault == "twice" or p not in waiting)
              if result and fault != "forgets":
                  waiting.append(p)
          elif call["operation"] == "next":
              result = waiting[-1 if fault == "newest" else 0] if waiting else 0
              waiting = waiting[:-1] if fault in ("newest", "dropsLast") else waiting[1:]
          else:
              result = 9 if fault == "late" else 8
              waiting = [] if fault == "clears" else waiting
          print(json.dumps({"returns": result}), flush=True)
      """;

  @TempDir Path folder;

  private Path campaign(String machine, String text) throws IOException {
    Files.writeString(folder.resolve("m.puml"), machine);
    return Files.writeString(folder.resolve("m.pleat"), text);
  }

  private Path suite() {
    return folder.resolve("s.jsonl");
  }

  private Run plan(Path campaign) {
    return pleat("plan", campaign, "--cover", "requirements", "--top-up", "-o", suite());
  }

  private String verdicts(Path campaign, String fault) throws IOException {
    Path system = Files.writeString(folder.resolve("ward.py"), SYSTEM);
    Path results = folder.resolve("r.json");
    pleat(
        "run", suite(), "--command", "python3 '" + system + "' " + fault, "--json", "-o", results);
    return pleat(
            "cover",
            suite(),
            "--campaign",
            campaign,
            "--cover",
            "transitions",
            "--results",
            results)
        .out();
  }

  private String verdictsOfSchema(String machine, String schema, String fault) throws IOException {
    Path campaign = campaign(machine, CAMPAIGN + "schema s = " + schema + " avoiding *");
    pleat("generate", campaign, "-o", suite());
    return verdicts(campaign, fault);
  }

  @ParameterizedTest
  @CsvSource({
    "none, FULL +pass\\nORDER +pass\\n",
    "roomy, FULL +fail ",
    "twice, FULL +fail ",
    "cramped, FULL +(partly tested|not reached)",
    "newest, ORDER +fail ",
    "dropsLast, ORDER +fail"
  })
  void aPlanShowsASlipInAConditionABoundaryOrAnOrder(String fault, String verdict)
      throws IOException {
    Path campaign = campaign(WARD, CAMPAIGN);

    assertThat(plan(campaign).err()).containsPattern("requirement +2 +2\\b");
    assertThat(verdicts(campaign, fault)).containsPattern(verdict);
  }

  @Test
  void takingEachTransitionOnceIsNeitherCoveredNorAPass() throws IOException {
    assertThat(verdictsOfSchema(WARD, "w.admit(1) ; w.admit(1) ; w.next() ; w.admit(1)", "newest"))
        .containsPattern("FULL +partly tested")
        .containsPattern("ORDER +partly tested +\\(2 likely faults not ruled out\\)");
    assertThat(
            pleat(
                    "cover",
                    suite(),
                    "--campaign",
                    folder.resolve("m.pleat"),
                    "--cover",
                    "requirements")
                .out())
        .containsPattern("requirement +2 +0 ")
        .contains("the list is read from its other end", "2 becomes 3")
        .doesNotContain("return 8");
  }

  @Test
  void aLaterFailureIsBlamedOnlyOnAChangeOfStateThatItWouldShow() throws IOException {
    String machine = WARD.replace("return true", "return true @ADMIT");
    String schema = "w.admit(1) ; w.hours() ; w.next()";

    assertThat(verdictsOfSchema(machine, schema, "late")).containsPattern("ADMIT +partly tested");
    assertThat(verdictsOfSchema(machine, schema, "forgets")).containsPattern("ADMIT +fails later");
  }

  @Test
  void aTransitionWhoseTestsAllFailLaterDoesNotPass() throws IOException {
    String machine = WARD.replace("return 8", "return 8 @HOURS");
    String schema = "w.admit(1) ; w.hours() ; w.next()";

    assertThat(verdictsOfSchema(machine, schema, "none")).containsPattern("HOURS +pass");
    assertThat(verdictsOfSchema(machine, schema, "clears"))
        .containsPattern("HOURS +partly tested +\\(its tests failed at later steps");
  }

  @Test
  void aCapIsReachedAndItsNumberChecked() throws IOException {
    String machine =
        """
        @startuml
        [*] --> Open
        Open : late / fine = min(fine + 3, 10) @CAP
        Open : owed() / return fine
        @enduml
        """;
    String fines =
        "class Loan { fine: Integer = 0 late() owed(): Integer } instances l : Loan spec \"m.puml\" for Loan";

    assertThat(plan(campaign(machine, fines)).err()).containsPattern("requirement +1 +1\\b");
    assertThat(Files.readString(suite())).contains("owed_return.l.10");
  }

  @Test
  void anEffectThatShowsOnlyFarFromTheStartIsNotDropped() throws IOException {
    Files.writeString(
        folder.resolve("s.csp"),
        """
        channel up, undo, flip, read
        channel is : Bool
        P(n, b) = n < 20 & up -> P(n + 1, false) [] n == 20 & read -> is!b -> P(n, b)
          [] b & undo -> P(n, false)
          [] flip -> -- @R1
             P(n, true)
        Q = P(0, false)
        """);

    Run plan = plan(campaign("", "spec \"s.csp\" process \"Q\" inputs \"{up, undo, flip, read}\""));

    assertThat(plan.err()).contains("the search found no answer that shows it");
  }

  @Test
  void aResetIsTriedWhereThereIsSomethingToReset() throws IOException {
    Files.writeString(
        folder.resolve("s.csp"),
        """
        channel up, reset, read
        channel is : {0..2}
        P(n) = n < 2 & up -> P(n + 1) [] read -> is!n -> P(n)
          [] reset -> -- @R1
             P(0)
        Q = P(0)
        """);

    Run plan = plan(campaign("", "spec \"s.csp\" process \"Q\" inputs \"{up, reset, read}\""));

    assertThat(plan.err()).containsPattern("effect +1 +1");
    assertThat(Files.readString(suite())).containsPattern("\"up\".*\"reset\".*\"is.0\"");
  }

  @Test
  void aMutantThatTheValuesCannotCatchIsStatedAndBlocksNothing() throws IOException {
    Path campaign = campaign(WARD.replace("!waiting.contains(p)", "p < 100"), CAMPAIGN);

    assertThat(plan(campaign).err())
        .containsPattern("requirement +2 +2 ")
        .contains("not with these values");
    assertThat(verdicts(campaign, "twice")).containsPattern("FULL +pass +\\(no sure test is known");
  }

  @Test
  void anUndecidedMutantLeavesItsRequirementCovered() throws IOException {
    Files.writeString(
        folder.resolve("s.csp"),
        "channel up, ask, yes\nP(n) = up -> P(n + 1)\n [] n >= 0 & ask -> yes -> P(n) -- @R1\nQ = P(0)");

    Run plan = plan(campaign("", "spec \"s.csp\" process \"Q\" inputs \"{up, ask}\""));

    assertThat(plan.err())
        .containsPattern("requirement +1 +1 ")
        .containsPattern("undecided \\(\\d+\\)")
        .contains("n >= 0 becomes true");
    assertThat(plan.exit()).isZero();
  }

  @Test
  void componentsAreCheckedOneByOne() throws IOException {
    String wards = "object \"w : Ward\" as w";
    String many =
        wards
            + "\n"
            + String.join(
                "\n", wards.replace("w", "x"), wards.replace("w", "y"), wards.replace("w", "z"));

    assertThat(plan(campaign(WARD.replace(wards, many), CAMPAIGN)).err())
        .containsPattern("requirement +2 +2\\b")
        .containsPattern("\nmutant +\\d+ +[1-9]")
        .doesNotContain("undecided");
  }
}
