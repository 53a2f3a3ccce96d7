package dev.pleat.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The oven of {@code benchmark/cases/microwave.puml}. */
final class MicrowaveSimulator implements Simulator {
  enum Fault {
    CANNOT_SET_THE_LONGEST_TIME,
    TIME_ADDED_WHILE_COOKING_IS_LOST,
    OVERHEATS_ONLY_ABOVE_THE_LIMIT,
    HEAT_IGNORES_THE_LEVEL,
    PAUSING_FORGETS_THE_HEAT,
    FINISHING_KEEPS_THE_HEAT,
    FINISHING_KEEPS_THE_LEVEL,
    CANCELLING_A_PAUSE_KEEPS_THE_LEVEL,
    OPENING_KEEPS_THE_HEAT,
    OPENING_LEAVES_THE_HEATER_ON,
    LOCKING_CLEARS_THE_TIME,
    STARTS_WHILE_COOLING
  }

  private enum Mode {
    IDLE("add.*.1 add.*.3 open.* start.* power.* stop.* lock.*"),
    COOKING("add.*.1 add.*.3 open.* tick.* stop.*"),
    PAUSED("add.*.1 add.*.3 open.* start.* stop.*"),
    COOLING("add.*.1 add.*.3 open.* start.* tick.*"),
    OPEN("start.* close.*"),
    LOCKED("open.* start.* lock.*");

    private final String calls;

    Mode(String calls) {
      this.calls = calls;
    }
  }

  private static final int LONGEST = 5;
  private static final int FULL_POWER = 3;
  private static final int TOO_HOT = 9;

  private final Set<Fault> faults;
  private final List<String> signals = new ArrayList<>();
  private Mode mode = Mode.IDLE;
  private int minutes;
  private int level = FULL_POWER;
  private int heat;

  MicrowaveSimulator(Set<Fault> faults) {
    this.faults = faults;
  }

  @Override
  public List<String> calls() {
    return List.of(mode.calls.replace("*", "oven").split(" ", -1));
  }

  @Override
  public List<String> answer(Call call) {
    signals.clear();
    String answer =
        switch (call.operation()) {
          case "add" -> call.returns(add(call.number()));
          case "power" -> call.returns(power());
          case "start" -> call.returns(start());
          case "tick" -> call.returns(tick());
          case "open" -> call.returns(open());
          default -> {
            press(call.operation());
            yield call.returns();
          }
        };
    return Stream.concat(signals.stream().map(s -> s + ".oven"), Stream.of(answer)).toList();
  }

  private void enter(Mode next) {
    if (mode == Mode.COOKING
        && !(next == Mode.OPEN && faults.contains(Fault.OPENING_LEAVES_THE_HEATER_ON))) {
      signals.add("heatOff");
    }
    if (next == Mode.COOKING) {
      signals.add("heatOn");
    }
    mode = next;
  }

  private int add(int more) {
    int sum = minutes + more;
    if (faults.contains(Fault.CANNOT_SET_THE_LONGEST_TIME) ? sum >= LONGEST : sum > LONGEST) {
      return minutes;
    }
    if (!(mode == Mode.COOKING && faults.contains(Fault.TIME_ADDED_WHILE_COOKING_IS_LOST))) {
      minutes = sum;
    }
    return sum;
  }

  private int power() {
    level = level == 1 ? FULL_POWER : level - 1;
    return level;
  }

  private boolean start() {
    boolean ready =
        mode == Mode.PAUSED
            || (mode == Mode.IDLE && minutes > 0)
            || (mode == Mode.COOLING && faults.contains(Fault.STARTS_WHILE_COOLING));
    if (ready) {
      enter(Mode.COOKING);
    }
    return ready;
  }

  private int tick() {
    if (mode == Mode.COOLING) {
      heat = 0;
      enter(Mode.PAUSED);
      return minutes;
    }
    minutes--;
    heat += faults.contains(Fault.HEAT_IGNORES_THE_LEVEL) ? FULL_POWER : level;
    if (minutes == 0) {
      enter(Mode.IDLE);
      signals.add("beep");
      coolUnless(Fault.FINISHING_KEEPS_THE_HEAT);
      level = faults.contains(Fault.FINISHING_KEEPS_THE_LEVEL) ? level : FULL_POWER;
    } else if (faults.contains(Fault.OVERHEATS_ONLY_ABOVE_THE_LIMIT)
        ? heat > TOO_HOT
        : heat >= TOO_HOT) {
      enter(Mode.COOLING);
      signals.add("alarm");
    }
    return minutes;
  }

  private boolean open() {
    if (mode == Mode.LOCKED) {
      return false;
    }
    enter(Mode.OPEN);
    coolUnless(Fault.OPENING_KEEPS_THE_HEAT);
    return true;
  }

  private void press(String button) {
    if (button.equals("close")) {
      enter(minutes > 0 ? Mode.PAUSED : Mode.IDLE);
    } else if (button.equals("lock")) {
      enter(mode == Mode.LOCKED ? Mode.IDLE : Mode.LOCKED);
      minutes = faults.contains(Fault.LOCKING_CLEARS_THE_TIME) ? 0 : minutes;
    } else if (mode == Mode.COOKING) {
      enter(Mode.PAUSED);
      heat = faults.contains(Fault.PAUSING_FORGETS_THE_HEAT) ? 0 : heat;
    } else {
      if (!(mode == Mode.PAUSED && faults.contains(Fault.CANCELLING_A_PAUSE_KEEPS_THE_LEVEL))) {
        level = FULL_POWER;
      }
      minutes = 0;
      heat = 0;
      enter(Mode.IDLE);
    }
  }

  private void coolUnless(Fault fault) {
    heat = faults.contains(fault) ? heat : 0;
  }
}
