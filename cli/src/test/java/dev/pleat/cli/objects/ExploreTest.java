package dev.pleat.cli.objects;

import static dev.pleat.cli.objects.Project.bugs;
import static dev.pleat.cli.objects.Project.out;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.campaign.Explore;
import dev.pleat.campaign.Jobs;
import dev.pleat.campaign.Schemas;
import dev.pleat.cli.Run;
import dev.pleat.runner.TestResult;
import dev.pleat.runner.objects.Release;
import dev.pleat.runner.objects.Target;
import dev.pleat.runner.suite.RunListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExploreTest {
  private static final String LOCK =
      """
      public class Lock {
        int at;
        public void turn(int digit) {
          if (at == 0 && digit == 3) at = 1;
          else if (at == 1 && digit == 7) at = 2;
          else if (at == 2 && digit == 0) at = 3;
          else if (at == 3 && digit == 9) at = 4;
          else if (at == 4 && digit == 4) at = 5;
          else if (at == 5 && digit == 8) throw new IllegalStateException();
          else at = 0;
        }
        public int at() { return at; }
        public void unused() {}
      }
      """;

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) {
    project = new Project(folder);
  }

  /** A class with these members, and every sequence of these steps on it. */
  private static String thing(String members) {
    return "public class Thing { int n; public void up() { n++; } " + members + " }";
  }

  private Project explored(String members, String steps) {
    return project
        .with(thing(members))
        .campaign(
            "model class \"Thing\" instances t : Thing = new Thing() schema s = (t.up() | "
                + steps
                + ")^{1..8}");
  }

  private Project lock() {
    return project
        .with(LOCK)
        .campaign(
            "model class \"Lock\" instances l : Lock = new Lock()\nobserve l.at() schema s = l.turn(0..9)^{1..10}");
  }

  @Test
  void theListenerHearsOfEveryTestOnTheThreadThatStartedTheSearch(@TempDir Path folder)
      throws IOException {
    Path campaign =
        Files.writeString(
            folder.resolve("c.pleat"),
            "model class \"java.util.BitSet\" instances b : BitSet = new BitSet() schema s = b.flip(0..9)^{1..5}");
    List<Thread> hearers = new ArrayList<>();
    RunListener listener =
        new RunListener() {
          @Override
          public void tested(TestResult result) {
            hearers.add(Thread.currentThread());
          }
        };
    Target target = Target.of(Release.of(getClass().getClassLoader()));

    Explore.Result result =
        new Jobs().explore(Explore.of(Schemas.of(campaign), target, 2_000).listener(listener));

    assertThat(hearers)
        .hasSizeGreaterThan(300)
        .hasSize((int) result.exploration().summary().passed())
        .containsOnly(Thread.currentThread());
  }

  @Test
  void branchesLeadToWhatChanceWouldNotFind() {
    Run run = lock().pleat("explore", "--calls", 30_000);

    assertThat(bugs(run))
        .containsExactly(
            "l = new Lock() ; l.turn(3) ; l.turn(7) ; l.turn(0) ; l.turn(9) ; l.turn(4) ; l.turn(8)");
    assertThat(run.out()).contains("Never run:\n  Lock.unused()", "24 of 24 branches");
  }

  @Test
  void statesLeadThereWithoutBranches() {
    explored(
            "int[] code = {3, 7, 0, 9, 4, 8}; public void turn(int digit) { n = (n + 1) * (1 - Math.min(1, Math.abs(code[n] - digit))); }",
            "t.turn(0..9)")
        .campaign(
            "model class \"Thing\" instances t : Thing = new Thing() schema s = t.turn(0..9)^{1..10}");

    assertThat(bugs(project.pleat("explore", "--calls", 30_000)))
        .singleElement()
        .asString()
        .contains("t.turn(4) ; t.turn(8) ; t.turn(");
  }

  @Test
  void theSameSeedGivesTheSameSearch() {
    lock();
    List<String> reports =
        Stream.of(1, 1, 2)
            .map(seed -> project.pleat("explore", "--calls", 3_000, "--seed", seed).out())
            .toList();

    assertThat(reports.get(0)).isEqualTo(reports.get(1)).isNotEqualTo(reports.get(2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(t.up() | t.put({1, 2}))^{1..4}",
        "t.up()^2 || t.put(1..3) || t.put(4)",
        "(t.up() | t.put(1..3))^{2..4} where sum(put.k) == 4",
        "for a in 1..4, b in 1..4 where a < b : t.put(a) ; t.up()? ; t.put(b)"
      })
  void eachTestIsOfTheFamilyAndIsRunOnce(String schema) {
    project
        .with(thing("public void put(int k) {}"))
        .campaign("model class \"Thing\" instances t : Thing = new Thing() schema s = " + schema);
    Function<Run, List<String>> ids =
        run ->
            Pattern.compile("s-[0-9a-f]{20}")
                .matcher(out(0, run))
                .results()
                .map(MatchResult::group)
                .toList();

    List<String> family = ids.apply(project.pleat("generate"));

    assertThat(ids.apply(project.pleat("explore", "--json")))
        .doesNotHaveDuplicates()
        .isSubsetOf(family)
        .hasSizeGreaterThan(family.size() * 9 / 10);
  }

  @Test
  void aFrequentDifferenceDoesNotHideARareOne() {
    String members =
        "public int often() { return %d; } public int rare() { return n == 5 ? %d : 0; }";
    Path other = project.compile("other", thing(members.formatted(0, 0)));

    assertThat(
            bugs(
                explored(members.formatted(1, 1), "t.often() | t.rare()")
                    .pleat("explore", "--calls", 20_000, "--reference-classpath", other)))
        .containsExactly(
            "t = new Thing() ; t.often()",
            "t = new Thing() ; " + "t.up() ; ".repeat(5) + "t.rare()");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return super.toString();",
        "return \"\" + System.nanoTime();",
        "return \"\" + new Random().nextInt(2);",
        "return \"\" + new HashSet<>(List.of(new Thing() { public String toString() { return \"a\"; } }, new Thing() { public String toString() { return \"b\"; } }));"
      })
  void whatDiffersBetweenTwoRunsOfOneReleaseIsNoFailure(String body) {
    Run run =
        explored("public String show() { " + body + " }", "t.show()")
            .pleat(
                "explore",
                "--calls",
                1_500,
                "--reference-classpath",
                project.folder().resolve("classes"));

    assertThat(out(0, run))
        .contains(" 0 failed", "Not judged, since two runs of one release differ: ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (n == 2) {}",
        "if (n == 2) Thread.sleep(100_000);",
        "if (n == 2) spin();",
        "if (n == 2) n = new long[Integer.MAX_VALUE].length;"
      })
  void aCallThatRunsAwayFailsAndTheSearchGoesOn(String body) {
    explored(
        "public void spin() throws Exception { "
            + body
            + " } public void late() { if (n == 6) throw new IllegalStateException(); }",
        "t.spin() | t.late()");

    assertThat(bugs(project.pleat("explore", "--calls", 5_000, "--timeout", 0.5)))
        .hasSize(2)
        .anyMatch(bug -> bug.endsWith("t.spin()"))
        .anyMatch(bug -> bug.endsWith("t.late()"));
  }

  @Test
  void aLongLoopThatEndsIsJudgedLikeAnyCall() {
    String members =
        "public int work() { for (int i = 0; n == 1 && i < 3_000_000; i++) {} return n == 1 ? %d : 0; }";
    Path other = project.compile("other", thing(members.formatted(2)));
    explored(members.formatted(1), "t.work()");

    assertThat(out(0, project.pleat("explore", "--calls", 500)))
        .contains(" 0 failed, 0 inconclusive");
    assertThat(bugs(project.pleat("explore", "--calls", 500, "--reference-classpath", other)))
        .containsExactly("t = new Thing() ; t.up() ; t.work()");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"%d\"", "super.toString() + %d"})
  void anObserverThatAlwaysDiffersDoesNotEndTheSearch(String text) {
    String members =
        "public String show() { return "
            + text
            + "; } public int rare() { return n == 3 ? %<d : 0; }";
    Path other = project.compile("other", thing(members.formatted(0)));
    project
        .with(thing(members.formatted(1)))
        .campaign(
            "model class \"Thing\" instances t : Thing = new Thing()\nobserve t.show() schema s = (t.up() | t.rare())^{1..8}");

    assertThat(bugs(project.pleat("explore", "--calls", 2_000, "--reference-classpath", other)))
        .anyMatch(bug -> bug.endsWith("t.rare()"));
  }

  @Test
  void theCopyOfAClassHasItsAssertionsAndKnowsItsPlace() {
    explored(
        "public void check() { getClass().getProtectionDomain().getCodeSource().getLocation().toString(); assert n < 2; }",
        "t.check()");

    assertThat(bugs(project.pleat("explore", "--calls", 500)))
        .containsExactly("t = new Thing() ; t.up() ; t.up() ; t.check()");
  }

  @Test
  void aSavedSuiteHasTheAnswersThatStayTheSame() {
    String members =
        "public long now() { return System.nanoTime(); } public int size() { return n > 2 ? %d : n; }";
    Path suite = project.folder().resolve("s.jsonl");
    out(
        0,
        explored(members.formatted(3), "t.now() | t.size()")
            .pleat("explore", "--calls", 2_000, "-o", suite));

    out(0, project.on(suite, "run"));
    assertThat(out(1, project.with(thing(members.formatted(4))).on(suite, "run")))
        .contains("t.size -> 4");
  }
}
