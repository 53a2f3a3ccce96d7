package dev.pleat.csp.compress;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * States in blocks, each block a range of one array. The largest part of a block that is split
 * keeps its number, so a state is renumbered at most log n times.
 */
final class Partition {
  final int[] blocks;
  private final int[] states;
  private final int[] positions;
  private final IntArrayList starts = IntArrayList.of(0);
  private final IntArrayList ends;

  Partition(int size) {
    blocks = new int[size];
    states = IntStream.range(0, size).toArray();
    positions = states.clone();
    ends = IntArrayList.of(size);
  }

  /** Splits a block into these parts and the rest, and notes the states that are renumbered. */
  void split(int block, Collection<IntList> parts, IntList renumbered) {
    IntList largest = parts.stream().max(Comparator.comparingInt(IntList::size)).orElseThrow();
    int rest = ends.getInt(block) - starts.getInt(block);
    for (IntList part : parts) {
      rest -= part.size();
    }
    boolean restStays = rest >= largest.size();
    for (IntList part : parts) {
      if (restStays || part.getInt(0) != largest.getInt(0)) {
        int end = ends.getInt(block);
        ends.set(block, moveBefore(end, part));
        add(ends.getInt(block), end, renumbered);
      }
    }
    if (!restStays && rest > 0) {
      int start = starts.getInt(block);
      starts.set(block, moveBefore(ends.getInt(block), largest));
      add(start, starts.getInt(block), renumbered);
    }
  }

  /** Gathers a part just before a position, and returns where it then starts. */
  private int moveBefore(int end, IntList part) {
    int position = end;
    for (int i = 0; i < part.size(); i++) {
      int state = part.getInt(i);
      int other = states[--position];
      states[positions[state]] = other;
      positions[other] = positions[state];
      states[position] = state;
      positions[state] = position;
    }
    return position;
  }

  private void add(int start, int end, IntList renumbered) {
    for (int i = start; i < end; i++) {
      blocks[states[i]] = starts.size();
      renumbered.add(states[i]);
    }
    starts.add(start);
    ends.add(end);
  }
}
