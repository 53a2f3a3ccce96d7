package dev.pleat.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The library of {@code benchmark/cases/library.csp}. */
final class LibrarySimulator implements Simulator {
  enum Fault {
    FINED_ON_THE_DUE_DATE,
    FINE_HAS_NO_CAP,
    FINE_REPLACES_THE_DEBT,
    FINE_GOES_TO_THE_LAST_BORROWER,
    BLOCKED_ONLY_ABOVE_THE_LIMIT,
    PAYING_CLEARS_EVERY_DEBT,
    PAYING_LEAVES_THE_BLOCK,
    RENEWAL_OUTLIVES_THE_LOAN,
    RENEWAL_IGNORES_RESERVATIONS,
    RENEWAL_KEEPS_THE_DUE_DATE,
    RESERVATION_OUTLIVES_ITS_COLLECTION,
    HOLD_NEVER_LAPSES
  }

  private static final List<String> MEMBERS = List.of("ann", "bob");
  private static final List<String> BOOKS = List.of("atlas", "novel");
  private static final int NOBODY = -1;
  private static final int BLOCKING_DEBT = 2;
  private static final int MOST_FINE = 2;
  private static final int MOST_DEBT = 3;

  private static final class Book {
    int reader = NOBODY;
    int reserver = NOBODY;
    int due;
    boolean renewed;
  }

  private final Set<Fault> faults;
  private final List<Book> books = List.of(new Book(), new Book());
  private final int[] debts = new int[MEMBERS.size()];
  private final boolean[] blocked = new boolean[MEMBERS.size()];
  private int week;
  private int lastBorrower;

  LibrarySimulator(Set<Fault> faults) {
    this.faults = faults;
  }

  @Override
  public List<String> calls() {
    List<String> calls = new ArrayList<>(List.of("nextWeek.desk"));
    MEMBERS.forEach(member -> calls.add("pay.desk." + member));
    for (String title : BOOKS) {
      for (String member : MEMBERS) {
        calls.add("borrow.desk." + member + "." + title);
        calls.add("reserve.desk." + member + "." + title);
      }
      if (book(title).reader != NOBODY) {
        calls.add("renew.desk." + title);
        calls.add("giveBack.desk." + title);
      }
    }
    return calls;
  }

  @Override
  public List<String> answer(Call call) {
    List<String> names = call.arguments();
    if (names.isEmpty()) {
      nextWeek();
      return List.of(call.returns());
    }
    int member = MEMBERS.indexOf(names.get(0));
    Object result =
        switch (call.operation()) {
          case "borrow" -> borrow(member, book(names.get(1)));
          case "reserve" -> reserve(member, book(names.get(1)));
          case "renew" -> renew(book(names.get(0)));
          case "giveBack" -> giveBack(book(names.get(0)));
          default -> pay(member);
        };
    return List.of(call.returns(result));
  }

  private Book book(String title) {
    return books.get(BOOKS.indexOf(title));
  }

  private boolean borrow(int member, Book book) {
    if (blocked[member]
        || book.reader != NOBODY
        || (book.reserver != NOBODY && book.reserver != member)) {
      return false;
    }
    book.reader = member;
    book.due = week + 1;
    lastBorrower = member;
    if (!faults.contains(Fault.RESERVATION_OUTLIVES_ITS_COLLECTION)) {
      book.reserver = NOBODY;
    }
    return true;
  }

  private static boolean reserve(int member, Book book) {
    if (book.reader == NOBODY || book.reader == member || book.reserver != NOBODY) {
      return false;
    }
    book.reserver = member;
    return true;
  }

  private boolean renew(Book book) {
    boolean wanted =
        book.reserver != NOBODY && !faults.contains(Fault.RENEWAL_IGNORES_RESERVATIONS);
    if (book.renewed || wanted || week > book.due) {
      return false;
    }
    book.renewed = true;
    if (!faults.contains(Fault.RENEWAL_KEEPS_THE_DUE_DATE)) {
      book.due = week + 1;
    }
    return true;
  }

  private int giveBack(Book book) {
    int late = Math.max(0, week - book.due);
    if (week == book.due && faults.contains(Fault.FINED_ON_THE_DUE_DATE)) {
      late = 1;
    }
    int fine = faults.contains(Fault.FINE_HAS_NO_CAP) ? late : Math.min(late, MOST_FINE);
    int member = faults.contains(Fault.FINE_GOES_TO_THE_LAST_BORROWER) ? lastBorrower : book.reader;
    int before = faults.contains(Fault.FINE_REPLACES_THE_DEBT) ? 0 : debts[member];
    debts[member] = Math.min(before + fine, MOST_DEBT);
    blocked[member] =
        faults.contains(Fault.BLOCKED_ONLY_ABOVE_THE_LIMIT)
            ? debts[member] > BLOCKING_DEBT
            : debts[member] >= BLOCKING_DEBT;
    book.reader = NOBODY;
    book.renewed &= faults.contains(Fault.RENEWAL_OUTLIVES_THE_LOAN);
    return fine;
  }

  private int pay(int member) {
    int paid = debts[member];
    for (int each = 0; each < debts.length; each++) {
      if (each == member || faults.contains(Fault.PAYING_CLEARS_EVERY_DEBT)) {
        debts[each] = 0;
        blocked[each] &= faults.contains(Fault.PAYING_LEAVES_THE_BLOCK);
      }
    }
    return paid;
  }

  private void nextWeek() {
    week++;
    for (Book book : books) {
      if (book.reader == NOBODY && !faults.contains(Fault.HOLD_NEVER_LAPSES)) {
        book.reserver = NOBODY;
      }
    }
  }
}
