package dev.pleat.suite;

/** How many outcomes of each kind. */
public record Totals(long tests, long infeasible, long undecided) {
  public static final Totals NONE = new Totals(0, 0, 0);

  public Totals plus(Totals other) {
    return new Totals(
        tests + other.tests, infeasible + other.infeasible, undecided + other.undecided);
  }

  public long purposes() {
    return tests + infeasible + undecided;
  }
}
