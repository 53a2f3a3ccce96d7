package dev.pleat.csp.network;

import static dev.pleat.csp.store.Moves.TICK;

import java.util.Arrays;

/** Works out the moves of packed states, one state at a time. Each thread has its own. */
final class Successors {
  private final Network network;
  private final int width;
  private int[] events = new int[16];
  private long[] targets;
  private int size;

  /** Bits of a state beyond the network's own fields are copied to its successors. */
  Successors(Network network, int width) {
    this.network = network;
    this.width = width;
    targets = new long[events.length * width];
  }

  /** Replaces the moves by those of the state at {@code offset}, and gives their number. */
  int expand(long[] states, int offset) {
    size = 0;
    if (network.terminated.read(states, offset) == 0) {
      Field[] fields = network.fields;
      for (int c = 0; c < fields.length; c++) {
        int[] led = network.led[c][fields[c].read(states, offset)];
        for (int i = 0; i < led.length; i += 2) {
          fire(network.rules[led[i]], c, led[i + 1], states, offset);
        }
      }
    }
    return size;
  }

  int event(int move) {
    return events[move];
  }

  /** The packed targets, one after another. */
  long[] targets() {
    return targets;
  }

  private void fire(Rule rule, int leader, int next, long[] states, int offset) {
    int from = size;
    add(rule.result, states, offset);
    network.fields[leader].write(targets, from * width, next);
    if (rule.result == TICK) {
      network.terminated.write(targets, from * width, 1);
    }
    for (int i = 0; i < rule.components.length && size > from; i++) {
      int c = rule.components[i];
      if (c != leader) {
        follow(c, rule.events[i], network.fields[c].read(states, offset), from);
      }
    }
  }

  /** Multiplies the moves from {@code from} on by a component's ways to do an event. */
  private void follow(int c, int event, int state, int from) {
    Component component = network.components[c];
    Field field = network.fields[c];
    int first = component.first(state, event);
    int end = component.start(state + 1);
    if (first == end || component.event(first) != event) {
      size = from;
      return;
    }
    for (int move = from, to = size; move < to; move++) {
      field.write(targets, move * width, component.target(first));
      for (int other = first + 1; other < end && component.event(other) == event; other++) {
        add(events[move], targets, move * width);
        field.write(targets, (size - 1) * width, component.target(other));
      }
    }
  }

  private void add(int event, long[] states, int offset) {
    if (size == events.length) {
      events = Arrays.copyOf(events, 2 * size);
      targets = Arrays.copyOf(targets, 2 * size * width);
    }
    PackedStates.copy(states, offset, targets, size * width, width);
    events[size++] = event;
  }
}
