package dev.pleat.suite.export;

import static dev.pleat.suite.export.Suites.answer;
import static dev.pleat.suite.export.Suites.call;
import static dev.pleat.suite.export.Suites.test;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.model.Event;
import dev.pleat.model.Instance;
import dev.pleat.model.Model;
import dev.pleat.model.Value;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.Result;
import dev.pleat.suite.Step;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

class JUnitFormatTest {
  private static final Model MODEL =
      new Model(List.of(), List.of(), List.of(new Instance("shop", "Shop")));
  private static final String SHOP =
      """
      protected Shop newShop() { return new Shop(); } }
      class Shop {
        long ids;
        long twice(int n) { return 2L * n; }
        double sum(java.util.List<Double> all) { return all.get(0) + all.get(1); }
        int length(String text) { return text.length(); }
        long create() { return ++ids; }
        long echo(long id) { return id; }
        void refuse() { throw new NumberFormatException(); }
        void broken() { throw new AssertionError(); }
      """;

  @TempDir Path folder;

  @Test
  void verdictsFollowTheRunnersRules() throws Exception {
    Step twice = call("twice", Value.Int.of(2));
    Step five =
        answer("twice", returns(Value.Int.of(5)), answer("twice", returns(Value.Int.of(4))));
    Step create =
        new Step.Call(
            Event.ofInstance("create", "shop", List.of()),
            Allowed.NOTHING,
            "shop",
            "create",
            List.of(),
            List.of(),
            true);
    Value a = new Value.Ref("a");
    Step createdA = answer("create", returns(a));
    Step createdB = answer("create", returns(new Value.Ref("b")));
    Step echoedA = answer("echo", returns(a));
    Result mayThrow = new Result.Any(Optional.of("a"), List.of("Throwable"));
    Step sum = call("sum", new Value.Sequence(List.of(decimal("1.5"), Value.Int.of(1))));
    List<Outcome> suite =
        List.of(
            test("SUCCESSFUL size", 2, twice, answer("twice", returns(decimal("4.0")))),
            test("FAILED wrong", 2, twice, answer("twice", returns(Value.Int.of(5)))),
            test("FAILED text", 2, twice, answer("twice", returns(new Value.Text("4")))),
            test("ABORTED other", 2, twice, five),
            test(
                "SUCCESSFUL late",
                1,
                twice,
                five,
                call("broken"),
                answer("broken", new Result.Done())),
            test("SUCCESSFUL list", 2, sum, answer("sum", returns(decimal("2.50")))),
            test(
                "SUCCESSFUL subclass",
                2,
                call("refuse"),
                answer("refuse", new Result.Throws("IllegalArgumentException"))),
            test(
                "FAILED exception",
                2,
                call("refuse"),
                answer("refuse", new Result.Throws("IOException"))),
            test("FAILED assertion", 2, call("broken"), answer("broken", mayThrow)),
            test("FAILED keyword", 2, call("class"), answer("class", mayThrow)),
            test("SUCCESSFUL may", 2, call("refuse"), answer("refuse", mayThrow)),
            test(
                "ABORTED unnamed",
                4,
                call("refuse"),
                answer("refuse", mayThrow),
                call("echo", a),
                echoedA),
            test(
                "SUCCESSFUL named",
                4,
                create,
                answer("create", mayThrow),
                call("echo", a),
                echoedA),
            test(
                "SUCCESSFUL minted",
                6,
                create,
                createdA,
                create,
                createdA,
                call("echo", a),
                echoedA),
            test(
                "FAILED token",
                6,
                create,
                createdA,
                create,
                createdB,
                call("echo", new Value.Ref("b")),
                echoedA));
    assertThat(run(suite, MODEL, SHOP))
        .hasSize(suite.size())
        .allSatisfy((name, verdict) -> assertThat(name).startsWith("`" + verdict));
  }

  @Test
  void plainEventsArriveUnchangedAndAStrayOutputFails() throws Exception {
    List<Outcome> suite = new ArrayList<>(Suites.awkward());
    suite.add(test("stray", 1, new Step.Input(Event.of("a"), Allowed.NOTHING)));
    String echo =
        """
        java.util.List<String> out = java.util.List.of();
        protected void send(String event) { out = java.util.List.of(event); }
        protected java.util.List<String> outputs() { var all = out; out = java.util.List.of(); return all; }
        """;
    assertThat(run(suite, Model.EMPTY, echo))
        .hasSize(2)
        .containsEntry("stray", "FAILED")
        .containsValue("SUCCESSFUL");
  }

  @Test
  void anUndecidedPurposeFails() throws Exception {
    assertThat(run(List.of(Suites.undecided(Suites.AWKWARD)), Model.EMPTY, "").values())
        .containsExactly("FAILED");
  }

  @Test
  void longTestsLongStringsAndManyTestsCompile() throws Exception {
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < 5_000; i++) {
      steps.add(call("twice", Value.Int.of(i)));
      steps.add(answer("twice", returns(Value.Int.of(2L * i))));
    }
    String text = Suites.AWKWARD.repeat(2_000);
    List<Outcome> suite = new ArrayList<>();
    suite.add(test("long", steps.size(), steps.toArray(Step[]::new)));
    suite.add(
        test(
            text,
            2,
            call("length", new Value.Text(text)),
            answer("length", returns(Value.Int.of(text.length())))));
    while (suite.size() < 120) {
      suite.add(test("t" + suite.size(), 2, steps.get(0), steps.get(1)));
    }
    assertThat(run(suite, MODEL, SHOP).values()).hasSize(120).containsOnly("SUCCESSFUL");
  }

  @Test
  void theUsersNamesClashWithNoneThatTheHelpersUse() throws Exception {
    Model model = new Model(List.of(), List.of(), List.of(new Instance("Value", "Type")));
    Step next = Step.Call.of("Value", "next", List.of(new Value.Text("2024-02-29")));
    Step day = Step.Answer.of("Value", "next", returns(new Value.Text("2024-03-01")));
    String members =
        """
      protected Type newValue() { return new Type(); }
      int list(Object... own) { return 0; } }
      class Character {} class Record {} class Set {}
      class Type { Object next(java.time.LocalDate day) { return day.plusDays(1); }
      """;
    assertThat(run(List.of(test("t", 2, next, day)), model, members).values())
        .containsExactly("SUCCESSFUL");
  }

  @Test
  void widthsFuturesAndStreamsAreAsInTheRunner() throws Exception {
    Value one = Value.Int.of(1);
    List<Step> steps = new ArrayList<>();
    for (String operation : List.of("ofShort", "ofBox", "ofOptional", "later")) {
      steps.addAll(List.of(call(operation, one), answer(operation, returns(one))));
    }
    steps.addAll(
        List.of(
            new Step.Call(
                Event.ofInstance("width", "shop", List.of(one)),
                Allowed.NOTHING,
                "shop",
                "width",
                List.of(one),
                List.of("long"),
                false),
            answer("width", returns(new Value.Text("Long"))),
            call("items"),
            answer("items", returns(new Value.Sequence(List.of(one)))),
            call("later", Value.Int.of(0)),
            answer("later", new Result.Throws("ArithmeticException"))));
    String members =
        """
        protected Shop newShop() { return new Shop(); } }
        class Shop {
          int ofShort(short n) { return n; }
          long ofBox(Long n) { return n; }
          int ofOptional(java.util.Optional<Integer> n) { return n.get(); }
          String width(int n) { return "int"; }
          String width(Object n) { return n.getClass().getSimpleName(); }
          Object items() { return java.util.stream.Stream.of(1); }
          Object later(int n) { return java.util.concurrent.CompletableFuture.supplyAsync(() -> 1 / n); }
        """;
    Outcome test = test("t", steps.size(), steps.toArray(Step[]::new));
    assertThat(run(List.of(test), MODEL, members).values()).containsExactly("SUCCESSFUL");
  }

  @Test
  void theFutureOfAVoidOperationIsAwaited() throws Exception {
    String members =
        """
        protected Shop newShop() { return new Shop(); } }
        class Shop {
          void plain() {}
          Object works() { return java.util.concurrent.CompletableFuture.runAsync(() -> {}); }
          Object breaks() { return java.util.concurrent.CompletableFuture.failedFuture(new Exception()); }
        """;
    List<Outcome> suite =
        Stream.of("plain", "works", "breaks")
            .<Outcome>map(name -> test(name, 2, call(name), answer(name, new Result.Done())))
            .toList();
    assertThat(run(suite, MODEL, members).values())
        .containsExactlyInAnyOrder("SUCCESSFUL", "SUCCESSFUL", "FAILED");
  }

  @Test
  void aFileNameThatIsNoClassNameIsRefused() {
    assertThatThrownBy(() -> new JavaTarget("", "my-suite", List.of()))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("my-suite");
  }

  private static Result returns(Value value) {
    return new Result.Returns(value);
  }

  private static Value decimal(String digits) {
    return new Value.Decimal(new BigDecimal(digits));
  }

  /** Each test's status by its name, with a subclass that has these members. */
  private Map<String, String> run(List<Outcome> suite, Model model, String members)
      throws Exception {
    String source =
        Suites.write(new JUnitFormat(new JavaTarget("p", "Suite", List.of()), model), suite);
    Path exported = Files.writeString(folder.resolve("Suite.java"), source);
    Path own =
        Files.writeString(
            folder.resolve("Own.java"), "package p; class Own extends Suite {" + members + "}");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-encoding",
                    "ascii",
                    "-d",
                    folder.toString(),
                    exported.toString(),
                    own.toString()))
        .isZero();
    Map<String, String> verdicts = new HashMap<>();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(selectClass(loader.loadClass("p.Own")))
                  .build(),
              new TestExecutionListener() {
                @Override
                public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                  if (test.isTest()) {
                    verdicts.put(test.getDisplayName(), result.getStatus().name());
                  }
                }
              });
    }
    return verdicts;
  }
}
