package dev.pleat.csp.check;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Writes small networks, whose components choose, loop, diverge, stop and terminate. */
final class RandomNetworks {
  private static final List<String> EVENTS = List.of("a", "b", "c");
  private static final int NAMES = 2;

  private final Random random;

  RandomNetworks(long seed) {
    random = new Random(seed);
  }

  /** The channels, and the processes that components call. */
  String declarations() {
    StringBuilder script = new StringBuilder("channel a, b, c\n");
    for (int i = 0; i < NAMES; i++) {
      script.append("L" + i + " = (" + prefix() + ") [] (" + prefix() + ")\n");
    }
    return script.toString();
  }

  String network() {
    return network(2 + random.nextInt(2));
  }

  String set() {
    return EVENTS.stream()
        .filter(event -> random.nextInt(3) == 0)
        .collect(Collectors.joining(", ", "{", "}"));
  }

  String network(int components) {
    String inner;
    if (components == 1) {
      inner = process();
    } else {
      int left = 1 + random.nextInt(components - 1);
      inner = network(left) + parallel() + network(components - left);
    }
    return switch (random.nextInt(6)) {
      case 0 -> "((" + inner + ") \\ " + set() + ")";
      case 1 ->
          "((%s) [[ %s <- %s, %s <- %s ]])".formatted(inner, event(), event(), event(), event());
      default -> "(" + inner + ")";
    };
  }

  private String parallel() {
    return switch (random.nextInt(5)) {
      case 0 -> " ||| ";
      case 1 -> " [ union({a}, %s) || union({b}, %s) ] ".formatted(set(), set());
      case 2 -> " [ %s <-> %s ] ".formatted(event(), event());
      default -> " [| " + set() + " |] ";
    };
  }

  private String prefix() {
    return event() + " -> " + process();
  }

  private String event() {
    return EVENTS.get(random.nextInt(EVENTS.size()));
  }

  private String process() {
    return switch (random.nextInt(12)) {
      case 0 -> "STOP";
      case 1, 2 -> "SKIP";
      case 3 -> "(" + name() + " |~| " + (random.nextBoolean() ? "SKIP" : name()) + ")";
      case 4 -> "(SKIP [] " + name() + ")";
      default -> name();
    };
  }

  private String name() {
    return "L" + random.nextInt(NAMES);
  }
}
