package dev.pleat.benchmark;

import static java.util.stream.Collectors.joining;

import dev.pleat.benchmark.Row.Figure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The size of t-wise selections against PICT's and the fewest published, and their time. */
final class CoveringArrays implements Benchmark {
  @Override
  public String name() {
    return "t-wise";
  }

  @Override
  public List<Row> measure() throws IOException, InterruptedException {
    Path folder = Corpus.folder("covering");
    Path campaign = Path.of("benchmark/target/covering.pleat");
    List<Row> rows = new ArrayList<>();
    List<Map<String, String>> peers = Corpus.peers(folder);
    double ours = 1;
    double fewest = 1;
    Figure slowest = Figure.seconds("", 0);
    for (Map<String, String> peer : peers) {
      String model = Corpus.cell(peer, "model");
      String strength = Corpus.cell(peer, "strength");
      Files.writeString(campaign, campaign(folder, model));
      Job job =
          Job.pleat(
              strength + "-wise " + model,
              "tool\\.run",
              "expand",
              campaign.toString(),
              "--t-wise",
              strength);
      long start = System.nanoTime();
      long size = job.verify();
      double seconds = (System.nanoTime() - start) / 1e9;
      slowest =
          seconds > slowest.amount()
              ? Figure.seconds("the slowest: " + job.label(), seconds)
              : slowest;
      rows.add(
          new Row(
              new Figure(job.label(), (double) size, "rows"),
              new Figure("PICT", Double.parseDouble(Corpus.cell(peer, "pict")), "rows"),
              1));
      ours *= Math.pow((double) size, 1.0 / peers.size());
      fewest *= Math.pow(Double.parseDouble(Corpus.cell(peer, "best")), 1.0 / peers.size());
    }
    rows.add(
        new Row(
            new Figure("their geometric mean", ours, "rows"),
            new Figure("the fewest published", fewest, "rows"),
            1.10));
    Job bulk = AtmJobs.generate("upToFive", 5);
    rows.add(
        new Row(
            slowest,
            Figure.seconds(
                bulk.label(), Race.median(List.of(bulk.seconds(), bulk.seconds(), bulk.seconds()))),
            2));
    return rows;
  }

  /**
   * A model is a list of sizes, such as {@code 4^15 3^17}, or the name of two files in CASA's
   * format.
   */
  static String campaign(Path folder, String model) throws IOException {
    List<Integer> sizes = new ArrayList<>();
    String condition = "";
    if (model.contains("^")) {
      for (String power : model.split(" ", -1)) {
        String[] parts = power.split(Pattern.quote("^"), 2);
        sizes.addAll(Collections.nCopies(Integer.parseInt(parts[1]), Integer.valueOf(parts[0])));
      }
    } else {
      try (Scanner numbers = new Scanner(Files.readString(folder.resolve(model + ".model")))) {
        numbers.tokens().skip(2).map(Integer::valueOf).forEach(sizes::add);
      }
      condition =
          " where " + clauses(Files.readString(folder.resolve(model + ".constraints")), sizes);
    }
    return "class Tool {\n  run(%s)\n}\ninstances tool : Tool\nschema s = for %s%s : tool.run(%s)\n"
        .formatted(
            each(sizes, "p%d: Integer"),
            each(sizes, "p%d in 0..%d"),
            condition,
            each(sizes, "p%d"));
  }

  private static String each(List<Integer> sizes, String format) {
    return IntStream.range(0, sizes.size())
        .mapToObj(i -> format.formatted(i, sizes.get(i) - 1))
        .collect(joining(", "));
  }

  private static String clauses(String text, List<Integer> sizes) {
    List<String> symbols = new ArrayList<>();
    for (int parameter = 0; parameter < sizes.size(); parameter++) {
      for (int value = 0; value < sizes.get(parameter); value++) {
        symbols.add("p" + parameter + " %s " + value);
      }
    }
    List<String> clauses = new ArrayList<>();
    try (Scanner words = new Scanner(text)) {
      for (int left = words.nextInt(); left > 0; left--) {
        List<String> literals = new ArrayList<>();
        for (int more = words.nextInt(); more > 0; more--) {
          String relation = words.next().equals("+") ? "==" : "!=";
          literals.add(symbols.get(words.nextInt()).formatted(relation));
        }
        clauses.add("(" + String.join(" or ", literals) + ")");
      }
    }
    return String.join(" and ", clauses);
  }
}
