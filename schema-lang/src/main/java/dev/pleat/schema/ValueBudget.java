package dev.pleat.schema;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.schema.syntax.Limits;
import dev.pleat.schema.syntax.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists the members of a campaign's sets and ranges, within the limits on their sizes. */
final class ValueBudget {
  private long spent;

  /** The single values that a set, a range or a single value stands for, as written. */
  List<Term> members(Term set) {
    List<Term> items =
        set instanceof Term.Bracketed braces && braces.open() == '{'
            ? braces.items()
            : List.of(set);
    if (items.isEmpty()) {
      throw new InvalidInputException(set.place(), "this set is empty", "give it a value");
    }
    List<Term> members = new ArrayList<>();
    for (Term item : items) {
      if (item instanceof Term.Range range) {
        addMembers(range, members);
      } else if (item instanceof Term.Boundary boundary) {
        addMembers(boundary, members);
      } else {
        members.add(item);
      }
      Limits.VALUES_IN_SET.check(members.size(), set.place());
    }
    spent += members.size();
    Limits.VALUES_IN_CAMPAIGN.check(spent, set.place());
    return members;
  }

  /** The lower and the upper end. */
  static List<BigInteger> ends(Term.Range range) {
    BigInteger from = integer(range.from());
    BigInteger to = integer(range.to());
    if (from.compareTo(to) > 0) {
      throw new InvalidInputException(
          range.place(), "this range is empty", "did you mean " + to + ".." + from + "?");
    }
    return List.of(from, to);
  }

  private static void addMembers(Term.Boundary boundary, List<Term> members) {
    if (!(boundary.range() instanceof Term.Range range)) {
      throw new InvalidInputException(
          boundary.range().place(), "'boundary' takes a range", "write it as in boundary(1..99)");
    }
    ends(range).stream()
        .flatMap(end -> Stream.of(end.subtract(BigInteger.ONE), end, end.add(BigInteger.ONE)))
        .distinct()
        .forEach(n -> members.add(new Term.Numeral(boundary.place(), n.toString())));
  }

  private void addMembers(Term.Range range, List<Term> members) {
    List<BigInteger> ends = ends(range);
    BigInteger from = ends.get(0);
    BigInteger to = ends.get(1);
    BigInteger steps = to.subtract(from);
    if (steps.compareTo(BigInteger.valueOf(Limits.VALUES_IN_SET.most())) >= 0) {
      throw Limits.VALUES_IN_SET.exceededAt(range.place());
    }
    // A long number takes the room of several.
    spent += steps.longValue() * (to.bitLength() / 128);
    Limits.VALUES_IN_CAMPAIGN.check(spent, range.place());
    for (BigInteger n = from; n.compareTo(to) <= 0; n = n.add(BigInteger.ONE)) {
      members.add(new Term.Numeral(range.place(), n.toString()));
    }
  }

  private static BigInteger integer(Term end) {
    if (end instanceof Term.Numeral numeral && !numeral.digits().contains(".")) {
      return new BigInteger(numeral.digits());
    }
    throw new InvalidInputException(
        end.place(), "the ends of a range are integers", "list other values, as in {0.5, 1.5}");
  }
}
