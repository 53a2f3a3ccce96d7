package dev.pleat.cli;

import static dev.pleat.cli.Run.pleat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Requirements, schemas that a plan must have, costs, and updates. */
class TeamPlanTest {
  private static final String GATE =
      """
      @startuml
      [*] --> Shut
      Shut --> Open : coin / thanks @R1
      Shut : push [true] / blocked @REQ-1.2, @R1
      Open --> Shut : push / turned @R2
      @enduml
      """;
  private static final String REQUIREMENTS =
      """
      spec "m.puml"
      requirement R1 "A coin opens the gate"
      requirement R2 "Passing shuts it"
      requirement REQ-1.2 "It holds"
      requirement 3.1a "It counts its coins"
      schema twice = push ; push avoiding *
      """;

  /** It never lets anyone through. */
  private static final String STUCK =
      """
      while read x; do case $x in *coin*) echo '{"outputs":["thanks"]}';; *push*) echo '{"outputs":["blocked"]}';; *) echo {};; esac; done""";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Path gate(String more) throws IOException {
    write("m.puml", GATE);
    return write("m.pleat", REQUIREMENTS + more);
  }

  private Path suite() {
    return folder.resolve("s.jsonl");
  }

  @Test
  void eachRequirementGetsTheVerdictOfItsOwnSteps() throws IOException {
    Path campaign = gate("schema paid = coin avoiding *");
    Run plan =
        pleat(
            "plan",
            campaign,
            "--cover",
            "requirements",
            "--top-up",
            "--must",
            "twice",
            "--must",
            "paid",
            "-o",
            suite());
    Path results = folder.resolve("r.json");
    pleat("run", suite(), "--command", STUCK, "--json", "-o", results);

    assertThat(plan.err())
        .containsPattern("requirement +4 +3 +1\n")
        .contains("on nothing (1)", "3.1a \"It counts its coins\"");
    assertThat(
            pleat(
                    "cover",
                    suite(),
                    "--campaign",
                    campaign,
                    "--cover",
                    "requirements",
                    "--results",
                    results)
                .out())
        .contains("2 passed, 1 failed, 0 not run")
        .containsPattern("REQ-1.2 +pass ")
        .containsPattern("R2 +fail .*\\(topUp-")
        .containsPattern("3.1a +no test");

    write("m.puml", GATE.replace("blocked", "refused"));
    pleat("plan", campaign, "--update", suite());
    assertThat(pleat("cover", suite(), "--campaign", campaign, "--results", results).out())
        .containsPattern("REQ-1.2 +not run");
  }

  /**
   * The verdicts of a campaign's own tests, on a system that gives these outputs for {@code coin}
   * and {@code push}.
   */
  private String verdicts(
      String machine, String schemas, String coin, String push, Object... options)
      throws IOException {
    write("m.puml", "@startuml\n[*] --> Shut\n" + machine + "\n@enduml\n");
    Path campaign = write("m.pleat", "spec \"m.puml\"\n" + schemas);
    Path results = folder.resolve("r.json");
    pleat("generate", campaign, "-o", suite());
    String system = STUCK.replace("\"thanks\"", coin).replace("\"blocked\"", push);
    pleat(
        Stream.concat(
                Stream.of(
                    "run",
                    suite(),
                    "--campaign",
                    campaign,
                    "--command",
                    system,
                    "--json",
                    "-o",
                    results),
                Stream.of(options))
            .toArray());
    return pleat("cover", suite(), "--campaign", campaign, "--results", results).out();
  }

  @Test
  void aRequirementPassesOnlyIfNoTestThatTookItFailed() throws IOException {
    String machine = "Shut --> Open : coin / thanks @R1\nOpen --> Shut : push / turned @R2";

    assertThat(verdicts(machine, "schema s = coin ; push?", "\"thanks\"", "\"no\""))
        .containsPattern("R1 +fails later")
        .containsPattern("R2 +fail ");
    assertThat(verdicts(machine, "schema s = coin ; push", "\"thanks\",\"thanks\"", "\"turned\""))
        .containsPattern("R1 +fail ")
        .containsPattern("R2 +not reached");
    assertThat(
            verdicts(
                machine,
                "schema s = coin ; push? @R3",
                "\"thanks\"",
                "\"turned\"",
                "--shard",
                "1/2"))
        .containsPattern("R1 +partly tested")
        .containsPattern("R3 +not run");
  }

  @Test
  void aTransitionThatTheSystemDidNotChooseHasNotPassed() throws IOException {
    assertThat(
            verdicts(
                "Shut --> Open : coin [it is genuine] / thanks @R1\nShut --> Shut : coin [else] / wrong",
                "schema s = coin",
                "\"wrong\"",
                ""))
        .containsPattern("R1 +not reached");
  }

  @Test
  void aStaleTestVouchesForNothing() throws IOException {
    verdicts("Shut --> Open : coin / thanks @R1", "schema s = coin @R2", "\"thanks\"", "");
    write("m.puml", "@startuml\n[*] --> Shut\nShut --> Open : coin / merci @R1\n@enduml\n");

    assertThat(
            pleat(
                    "cover",
                    suite(),
                    "--campaign",
                    folder.resolve("m.pleat"),
                    "--cover",
                    "requirements",
                    "--results",
                    folder.resolve("r.json"))
                .out())
        .containsPattern("requirement +2 +0 ")
        .contains("0 passed, 0 failed, 1 not run")
        .doesNotContainPattern("R\\d +pass");
  }

  @Test
  void aPlanForRequirementsLooksAtTheEffect() throws IOException {
    write(
        "m.puml",
        "@startuml\n[*] --> Off\nOff --> On : on @R1\nOff : ask / dark\nOn : ask / lit\n@enduml\n");

    assertThat(
            pleat(
                    "plan",
                    write("m.pleat", "spec \"m.puml\""),
                    "--cover",
                    "requirements",
                    "--top-up")
                .out())
        .contains(": on ; ask ; lit");
  }

  @Test
  void anUpdateDropsATestThatItsSchemaNoLongerGives() throws IOException {
    pleat(
        "plan",
        gate("schema s = coin @3.1a"),
        "--cover",
        "requirements",
        "--schema",
        "s",
        "-o",
        suite());

    assertThat(pleat("plan", gate("schema s = push @3.1a"), "--update", suite()).err())
        .contains("no longer has this purpose", "0 kept, 0 changed, 1 added, 1 removed");
  }

  @Test
  void anUpdateAddsNoFurtherLongWalks() throws IOException {
    pleat("plan", gate(""), "--top-up", "--budget", 6000, "-o", suite());

    assertThat(pleat("plan", gate(""), "--update", suite()).err())
        .contains("0 changed, 0 added, 0 removed");
  }

  @Test
  void aVariableMayStillBeCalledCost() throws IOException {
    assertThat(
            pleat(
                    "check",
                    write(
                        "c.pleat",
                        "class S { buy(n: Integer) } instances s : S\nschema x = for cost in {1, 2} where\n cost * 2 < 4 : s.buy(cost)"))
                .exit())
        .isZero();
  }

  @Test
  void aRunWritesItsOwnReport() throws IOException {
    Path report = folder.resolve("r.html");

    assertThat(
            pleat("run", gate("schema pass = coin ; push"), "--command", STUCK, "--report", report)
                .exit())
        .isOne();
    assertThat(report)
        .content()
        .contains("[\"R2\",\"Passing shuts it\",\"fail\",\"pass-", "coin ; push: saw blocked");
  }

  @Test
  void aSchemaAndAPrefixCanNameARequirement() throws IOException {
    write(
        "s.csp", "channel a, b, x\nP = a -> x -> P -- as @someone asked\n [] b -> P -- resets @R1");
    Path campaign =
        write(
            "s.pleat",
            "spec \"s.csp\" process \"P\" inputs \"{a, b}\"\nrequirement R1 \"Reset\"\nschema s = a ; a @R9");

    Run plan = pleat("plan", campaign, "--cover", "requirements");

    assertThat(plan.err())
        .contains("no requirement R9 is declared", "R1 \"Reset\", at P --> P : b (s.csp:3:5)")
        .containsPattern("requirement +2 +1 +1\n");
    assertThat(plan.out()).contains("a ; a");
  }

  @Test
  void sysMlGivesRequirementsToTransitionsAndSchemas() throws IOException {
    write(
        "m.uml",
        """
        <xmi:XMI xmlns:xmi="http://www.omg.org/spec/XMI/20131001" xmlns:uml="http://www.eclipse.org/uml2/5.0.0/UML" xmlns:sysml="urn:sysml">
         <uml:Model xmi:id="m" name="m">
          <packagedElement xmi:type="uml:Class" xmi:id="r1" name="Opens"/>
          <packagedElement xmi:type="uml:Class" xmi:id="r2" name="Tested"/>
          <packagedElement xmi:type="uml:Activity" xmi:id="case" name="smoke"/>
          <packagedElement xmi:type="uml:StateMachine" xmi:id="sm" name="Gate"><region xmi:id="top">
           <subvertex xmi:type="uml:Pseudostate" xmi:id="i"/>
           <subvertex xmi:type="uml:State" xmi:id="s" name="Shut"/><subvertex xmi:type="uml:State" xmi:id="o" name="Open"/>
           <transition xmi:id="t0" source="i" target="s"/>
           <transition xmi:id="t1" name="coin / thanks" source="s" target="o"/>
           <transition xmi:id="t2" name="push / turned" source="o" target="s"/>
          </region></packagedElement>
          <packagedElement xmi:type="uml:Abstraction" xmi:id="a1" client="t2" supplier="r1"/>
          <packagedElement xmi:type="uml:Abstraction" xmi:id="a2"><client xmi:idref="case"/><supplier xmi:idref="r2"/></packagedElement>
         </uml:Model>
         <sysml:Requirement xmi:id="x1" base_Class="r1" id="S-1" text="It turns"/>
         <sysml:functionalRequirement xmi:id="x2" base_Class="r2" Id="S-2"><Text>It takes coins</Text></sysml:functionalRequirement>
         <sysml:Satisfy xmi:id="x3" base_Abstraction="a1"/><sysml:Verify xmi:id="x4" base_Abstraction="a2"/>
        </xmi:XMI>
        """);

    assertThat(
            pleat(
                    "plan",
                    write("m.pleat", "spec \"m.uml\"\nschema smoke = coin"),
                    "--cover",
                    "requirements")
                .err())
        .containsPattern("requirement +2 +1 +1\n")
        .contains("S-1 \"It turns\", at Open --> Shut : push / turned");
    assertThat(pleat("model", folder.resolve("m.uml")).out())
        .contains("Requirements (2)\n  S-1 It turns\n  S-2 It takes coins\n");
  }

  @Test
  void aBudgetMayBeATime() throws IOException {
    Path campaign = gate("cost coin = 10min\ncost * = 1.5 s\ncost per test = 500ms");

    Run plan = pleat("plan", campaign, "--cover", "transitions", "--top-up", "--budget", "10min");

    assertThat(plan.out()).contains("push").doesNotContain("coin");
    assertThat(plan.err()).contains("the tests take 3.5 s.", "does not fit in 10 min");
    assertThat(pleat("plan", campaign, "--must", "twice", "--budget", "3s").err())
        .contains("take 3.5 s, and the budget is 3 s");
    assertThat(pleat("plan", gate("cost coin = 1s"), "--budget", "1h").err())
        .contains("needs the cost of 'push'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cost coni = 1s      | did you mean 'coin'?
      cost coin = 2       | a time in ms, s, min or h
      cost per run = 1s   | 'per test'
      requirement R 5 "x" | an id without spaces
      requirement R1 "x"  | R1
      """)
  void aWrongLineIsRefusedWithItsCause(String line, String cause) throws IOException {
    Run check = pleat("check", gate(line));

    assertThat(check.exit()).isEqualTo(2);
    assertThat(check.err()).contains("m.pleat:7:", cause);
  }

  @Test
  void anUpdateKeepsTheTestsThatStillHoldAndKnowsItsOptions() throws IOException {
    Path campaign = gate("");
    pleat("plan", campaign, "--cover", "transitions", "--top-up", "--must", "twice", "-o", suite());
    String before = Files.readString(suite());

    assertThat(pleat("plan", campaign, "--update", suite()).err())
        .contains("2 kept, 0 changed, 0 added, 0 removed");
    assertThat(suite()).hasContent(before);

    write("m.puml", GATE.replace("@enduml", "Open --> Open : coin / refund\n@enduml"));
    assertThat(pleat("plan", campaign, "--update", suite()).err())
        .contains("2 kept, 0 changed, 1 added, 0 removed")
        .containsPattern("transition +5 +5\n");
    assertThat(Files.readAllLines(suite()))
        .containsAll(before.lines().filter(line -> line.startsWith("{\"id\"")).toList());
  }

  @Test
  void aPlanForFaultsSpendsTheRestOfItsBudgetOnLongWalks() throws IOException {
    assertThat(pleat("plan", gate(""), "--top-up", "--budget", 300).err())
        .contains(" tests, 300 steps");
  }
}
