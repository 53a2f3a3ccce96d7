package dev.pleat.benchmark;

import dev.pleat.benchmark.Row.Figure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The size of complete suites against the best peer's, and their time against AutomataLib's. */
final class StateMachines implements Benchmark {
  private static final int LARGE = 100;
  private static final Pattern SIZE = Pattern.compile("size (\\d[\\d,]*)\\s*\\z");

  /** One run of a job. The size counts inputs and resets. */
  record Run(double size, double seconds) {
    static Run of(Job job) throws IOException, InterruptedException {
      long start = System.nanoTime();
      Matcher size = SIZE.matcher(job.errors());
      double seconds = (System.nanoTime() - start) / 1e9;
      if (!size.find()) {
        throw new IOException(job.label() + " gave no size");
      }
      return new Run(Double.parseDouble(size.group(1).replace(",", "")), seconds);
    }
  }

  @Override
  public String name() {
    return "fsm";
  }

  @Override
  public List<Row> measure() throws IOException, InterruptedException {
    Path folder = Corpus.folder("fsm");
    List<Row> sizes = new ArrayList<>();
    List<Row> times = new ArrayList<>();
    List<Row> large = new ArrayList<>();
    for (Map<String, String> peer : Corpus.peers(folder)) {
      Path file = folder.resolve(Corpus.cell(peer, "file"));
      String extraStates = Corpus.cell(peer, "extra_states");
      String label = file.getFileName() + " +" + extraStates;
      Job job = suite(label, file, extraStates);
      double best = Double.parseDouble(Corpus.cell(peer, "best_size"));
      Figure baseline = size("the best peer: " + Corpus.cell(peer, "best_method"), best);
      if (Integer.parseInt(Corpus.cell(peer, "states")) < LARGE) {
        Run ours = Run.of(job);
        Run theirs = Run.of(automataLib(file, extraStates));
        sizes.add(new Row(size(label, ours.size()), baseline, OptionalDouble.empty()));
        times.add(
            new Row(
                Figure.seconds("the worst ratio of time: " + label, ours.seconds()),
                Figure.seconds("AutomataLib's Wp", theirs.seconds()),
                20));
      } else {
        Run ours = Run.of(job.with("-Xmx2g"));
        String timed = label + " in a 2 GB heap (" + Math.round(ours.seconds()) + " s)";
        large.add(new Row(size(timed, ours.size()), baseline, OptionalDouble.empty()));
      }
    }
    if (sizes.isEmpty()) {
      throw new IOException("peers.tsv has no machine of under " + LARGE + " states");
    }
    List<Row> rows = new ArrayList<>(sizes);
    rows.add(geometricMean(sizes));
    rows.add(Collections.max(times, Comparator.comparingDouble(Row::ratio)));
    rows.addAll(large);
    return rows;
  }

  static Row geometricMean(List<Row> sizes) {
    double ours = 1;
    double best = 1;
    for (Row row : sizes) {
      ours *= Math.pow(row.subject().amount(), 1.0 / sizes.size());
      best *= Math.pow(row.baseline().amount(), 1.0 / sizes.size());
    }
    return new Row(size("their geometric mean", ours), size("the best peer", best), 1.10);
  }

  private static Figure size(String job, double size) {
    return new Figure(job, size, "symbols");
  }

  private static Job suite(String label, Path file, String extraStates) {
    return Job.pleat(
        label,
        "\"end\"",
        "fsm",
        "suite",
        file.toString(),
        "--extra-states",
        extraStates,
        "--format",
        "jsonl");
  }

  private static Job automataLib(Path file, String extraStates) {
    return Job.java(
        "AutomataLib's Wp",
        "AutomataLibWp",
        System.getProperty("java.class.path"),
        Stream.of(file.toString(), extraStates),
        "\"end\"");
  }
}
