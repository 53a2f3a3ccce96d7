package dev.pleat.csp;

import static dev.pleat.csp.TransitionSystem.TICK;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares the firing rules with the traces model of CSP. A trace is a string; ! is tick. */
class TraceModelTest {
  private record Term(String text, Set<String> traces) {}

  private final Semantics semantics = Scripts.load("channel a, b, c").semantics(InputValues.NONE);

  @Property(seed = "4", tries = 1000)
  void aProcessHasTheTracesThatItsOperatorsDenote(@ForAll Random random) {
    Term term = term(random, 3);
    assertThat(traces(process(term))).as(term.text()).isEqualTo(term.traces());
  }

  @Property(seed = "5", tries = 300)
  void systemsComposeAsProcessesDo(@ForAll Random random) {
    Term p = term(random, 2);
    Term q = term(random, 2);
    assertThat(
            traces(
                Operators.parallel(
                    process(p), semantics.eventSet(Scripts.text("{a}")), process(q))))
        .isEqualTo(parallel(p, "a", q));
    assertThat(traces(Operators.interleave(process(p), process(q)))).isEqualTo(parallel(p, "", q));
    int a = semantics.findEvent("a", List.of()).orElseThrow();
    assertThat(traces(Operators.parallel(process(p), event -> true, Operators.run(a))))
        .isEqualTo(p.traces().stream().filter(trace -> trace.matches("a*")).collect(toSet()));
  }

  private TransitionSystem process(Term term) {
    return semantics.process(Scripts.text(term.text()));
  }

  private Set<String> traces(TransitionSystem system) {
    return Traces.of(new Normalised(system, semantics, 10_000), Integer.MAX_VALUE).stream()
        .map(
            trace ->
                trace.stream()
                    .map(e -> e == TICK ? "!" : semantics.text(e))
                    .reduce("", String::concat))
        .collect(toSet());
  }

  private static Term term(Random random, int depth) {
    String event = String.valueOf("abc".charAt(random.nextInt(3)));
    if (depth == 0) {
      return switch (random.nextInt(6)) {
        case 0 -> new Term("STOP", Set.of(""));
        case 1 -> new Term("SKIP", Set.of("", "!"));
        case 2 -> new Term("(" + event + " -> STOP)", Set.of("", event));
        default -> new Term("(" + event + " -> SKIP)", Set.of("", event, event + "!"));
      };
    }
    Term p = term(random, depth - 1);
    Term q = term(random, random.nextInt(depth));
    Set<String> traces = new HashSet<>(Set.of(""));
    String operator =
        List.of("->", "\\", "[]", "|~|", ";", "/\\", "|||", "[|").get(random.nextInt(8));
    String text = p.text() + " " + operator + " " + q.text();
    switch (operator) {
      case "->" -> {
        text = event + " -> " + p.text();
        p.traces().forEach(s -> traces.add(event + s));
      }
      case "\\" -> {
        text = p.text() + " \\ {" + event + "}";
        p.traces().forEach(s -> traces.add(s.replace(event, "")));
      }
      case ";" -> pairs(p, q, (s, t) -> traces.add(s.endsWith("!") ? s.replace("!", t) : s));
      case "/\\" -> pairs(p, q, (s, t) -> traces.add(s.endsWith("!") ? s : s + t));
      case "|||" -> traces.addAll(parallel(p, "", q));
      case "[|" -> {
        text = p.text() + " [| {" + event + "} |] " + q.text();
        traces.addAll(parallel(p, event, q));
      }
      default -> pairs(p, q, (s, t) -> traces.addAll(List.of(s, t)));
    }
    return new Term("(" + text + ")", traces);
  }

  private static void pairs(Term p, Term q, BiConsumer<String, String> action) {
    p.traces().forEach(s -> q.traces().forEach(t -> action.accept(s, t)));
  }

  private static Set<String> parallel(Term p, String shared, Term q) {
    Set<String> traces = new HashSet<>();
    pairs(p, q, (s, t) -> merge("", s, t, shared + "!", traces));
    return traces;
  }

  private static void merge(String done, String s, String t, String shared, Set<String> traces) {
    traces.add(done);
    if (!s.isEmpty() && shared.indexOf(s.charAt(0)) < 0) {
      merge(done + s.charAt(0), s.substring(1), t, shared, traces);
    }
    if (!t.isEmpty() && shared.indexOf(t.charAt(0)) < 0) {
      merge(done + t.charAt(0), s, t.substring(1), shared, traces);
    } else if (!t.isEmpty() && s.indexOf(t.charAt(0)) == 0) {
      merge(done + t.charAt(0), s.substring(1), t.substring(1), shared, traces);
    }
  }
}
