package dev.pleat.cli.objects;

import static dev.pleat.cli.objects.Project.out;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.cli.Run;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaSpecificationTest {
  private static final String BOX =
      """
      public class Box {
        final ArrayDeque<Integer> items = new ArrayDeque<>();
        public void put(int item) { items.push(item); }
        public int take() { return items.pop(); }
      }
      """;
  private static final String MODEL =
      """
      public class BoxModel {
        final TreeSet<Integer> items = new TreeSet<>();
        public boolean canPut(int item) { return items.size() < %d && !items.contains(item); }
        public void put(int item) { items.add(item); }
        public boolean canTake() { return !items.isEmpty(); }
        public int take() { Integer item = %s; items.remove(item); return item; }
      }
      """;
  private static final String START =
      "model class \"Box\"\nspec class \"BoxModel\" for Box\ninstances b : Box = new Box()\nvalues put.item = {1..3}\n";

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) {
    project = new Project(folder);
  }

  /** The sequences of up to so many calls that the model allows, by trying each. */
  private static long allowed(NavigableSet<Integer> items, int room, int length) {
    long count = 0;
    for (int call = 0; call <= 3 && length > 0; call++) {
      TreeSet<Integer> after = new TreeSet<>(items);
      if (call == 0 ? after.pollFirst() != null : items.size() < room && after.add(call)) {
        count += 1 + allowed(after, room, length - 1);
      }
    }
    return count;
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "2, 6", "3, 7"})
  void theFeasiblePurposesAreThoseThatTheModelAllows(int room, int length) {
    project
        .with(BOX, MODEL.formatted(room, "items.first()"))
        .campaign(START + "schema s = (put | take)^{1.." + length + "} avoiding *");

    assertThat(out(0, project.pleat("count", "--feasible", "--json")))
        .contains("\"feasible\":\"" + allowed(new TreeSet<>(), room, length) + "\"");
  }

  @Test
  void anOpenChoiceAcceptsEachOfItsAnswersAndNoOther() {
    String open = MODEL.formatted(3, "dev.pleat.javaspec.Open.oneOf(items)");
    project.campaign(START + "schema s = put^2 ; take^2 avoiding *");

    assertThat(out(0, project.with(BOX, open).pleat("run"))).contains("6 passed, 0 failed");
    out(0, project.with(BOX.replace("pop()", "removeLast()"), open).pleat("run"));
    out(1, project.with(BOX.replace("pop()", "peek()"), open).pleat("run"));
    out(1, project.with(BOX, MODEL.formatted(3, "items.first()")).pleat("run"));
  }

  @Test
  void aRequirementTakesInTheConditionsBeforeItsMark() {
    String choice =
        "items.first(); if (items.size() > 2) { dev.pleat.javaspec.Requirements.requirement(\"FULL\"); item = items.last(); }";
    project
        .with(BOX, MODEL.formatted(3, choice))
        .campaign(START + "schema s = put^3 ; take avoiding *");

    assertThat(project.pleat("plan", "--cover", "requirements").err())
        .containsPattern("requirement +1 +0 ")
        .contains("is off by one");
    assertThat(project.pleat("plan", "--cover", "requirements", "--top-up").err())
        .containsPattern("requirement +1 +1\\b");
  }

  @Test
  void aPlanTellsTheModelFromAWrongClass() {
    Path suite = project.folder().resolve("s.jsonl");
    project
        .with(BOX, MODEL.formatted(3, "items.first()"))
        .campaign(START + "schema s = put ; take");

    out(0, project.pleat("plan", "--top-up", "--budget", 80, "-o", suite));
    out(1, project.on(suite, "run"));
    out(0, project.on(suite, "run", "--class", "BoxModel"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          (int) System.nanoTime()                 § does not do the same twice
          0; if (true) throw new AssertionError("no rule") § at b = new Box() ; b.put(1) ; b.take(): no rule
          0; while (item == 0) { item = 0; }      § 10,000,000 branches
          """)
  void aBrokenModelGivesNoTest(String choice, String cause) {
    Run run =
        project
            .with(BOX, MODEL.formatted(3, choice))
            .campaign(START + "schema s = b.put(1) ; take")
            .pleat("generate");

    out(2, run);
    assertThat(run.err()).contains("m.pleat:2:", cause);
  }

  @ParameterizedTest
  @CsvSource({
    "b.put(1)",
    "b.put(1) ; b.put(2) ; it = b.iterator() ; it.next() ; b.put(3)",
    "b.put(1) ; b.put(2) ; x = b.take() ; b.put(x)"
  })
  void observersFollowEveryStepEvenIfTheirAnswersAreOpen(String schema) {
    String more =
        "public Iterator<Integer> iterator() { return List.of(0).iterator(); } public int any() { return %s; } public int take";
    String model =
        MODEL
            .formatted(3, "dev.pleat.javaspec.Open.oneOf(items)")
            .replace(
                "public int take",
                more.formatted("items.isEmpty() ? 0 : dev.pleat.javaspec.Open.oneOf(items)"));
    String box =
        BOX.replace("public int take", more.formatted("items.isEmpty() ? 0 : items.peek()"));
    project.campaign(START + "observe b.any()\nschema s = " + schema + " avoiding *");

    assertThat(out(0, project.with(box, model).pleat("run")))
        .contains("1 passed, 0 failed, 0 inconclusive");
    out(1, project.with(box.replace("items.peek()", "9"), model).pleat("run"));
  }

  @Test
  void theLinesOfAPlanAndAnExploredSuiteFitTheirCampaign() {
    String more =
        "public Iterator<Integer> iterator() { return new TreeSet<>(items).iterator(); } public String toString() { return \"\"; } public int take";
    String model =
        MODEL
            .formatted(1, "items.first()")
            .replace("public int take", more.replaceFirst("public String.*} ", ""));
    String text = START + "schema s = put ; it = b.iterator() ; it.next()\n";
    Path suite = project.folder().resolve("s.jsonl");
    project.with(BOX.replace("public int take", more), model).campaign(text);

    out(0, project.pleat("explore", "-o", suite));
    out(0, project.on(suite, "run", "--campaign", project.folder().resolve("m.pleat")));
    String told = project.pleat("plan", "--top-up", "--budget", 40).err();
    assertThat(told).contains("it = b.iterator()");
    out(0, project.campaign(text + told.substring(told.indexOf("schema topUp"))).pleat("run"));
  }

  @Test
  void aCallInsideAnArgumentHasItsPreconditionAndChangesNoOtherTest() {
    project
        .with(BOX, MODEL.formatted(3, "items.first()"))
        .campaign(
            START
                + "schema inner = put? ; b.put(b.take()) avoiding *\nschema plain = put ; take avoiding *");

    assertThat(out(0, project.pleat("count", "--feasible")))
        .containsPattern("inner +4 +3")
        .containsPattern("plain +3 +3");
  }

  @Test
  void itSaysWhatItCannotCall() {
    project.with(BOX, MODEL.formatted(3, "0").replace("take()", "get()"));

    assertThat(project.campaign(START + "schema s = put").pleat("check").err())
        .containsOnlyOnce("warning")
        .contains("no test from this specification calls take, since it has no such method");
    assertThat(project.campaign(START + "schema s = take").pleat("check").err())
        .contains("the specification cannot take b.take()");
  }

  @Test
  void aBranchBehindAParameterWithNoValuesIsNotProvedUnreachable(@TempDir Path own) {
    Project project =
        new Project(own)
            .with(
                "public class M { int n; public void set(int x) { n = x; } public int get() { return n > 5 ? 1 : 0; } }")
            .campaign("model class \"M\"\nspec class \"M\" for M\ninstances m : M");

    assertThat(project.pleat("plan", "--top-up", "--cover", "transitions").err())
        .contains("values set.x = {")
        .doesNotContain("proved unreachable");
  }

  @Test
  void aFutureOfNothingIsAwaitedAndAModelMayReturnFuturesToo(@TempDir Path own) {
    String service =
        """
    import java.util.concurrent.CompletableFuture;
    public class Service {
      private volatile int saved;
      public CompletableFuture<Void> save() { return CompletableFuture.runAsync(() -> { %s }); }
      public CompletableFuture<Integer> count() { return CompletableFuture.completedFuture(saved); }
    }
    """;
    String model =
        """
    import java.util.concurrent.CompletableFuture;
    public class Model {
      private int saved;
      public void save() { saved++; }
      public CompletableFuture<Integer> count() { return CompletableFuture.completedFuture(saved); }
    }
    """;
    Project project =
        new Project(own)
            .campaign(
                "model class \"Service\"\nspec class \"Model\" for Service\ninstances s : Service = new Service()\nschema twice = save ; count");

    out(
        0,
        project
            .with(
                service.formatted(
                    "java.util.concurrent.locks.LockSupport.parkNanos(50_000_000); saved++;"),
                model)
            .pleat("run"));
    assertThat(
            out(
                1,
                project
                    .with(service.formatted("saved++; throw new IllegalStateException();"), model)
                    .pleat("run")))
        .contains("IllegalStateException");
  }
}
