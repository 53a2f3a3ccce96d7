package dev.pleat.benchmark;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bank of {@code examples/atm}: two machines, two cards and one account. */
final class AtmSimulator implements Simulator {
  enum Fault {
    CANNOT_EMPTY_THE_ACCOUNT,
    CANNOT_REACH_THE_CEILING,
    CEILING_TESTED_BEFORE_ADDING,
    REFUSED_DEBIT_EMPTIES_THE_ACCOUNT,
    REFUSED_CREDIT_FILLS_THE_ACCOUNT,
    RIGHT_CODE_KEEPS_THE_TRIES,
    EJECTING_FORGETS_THE_TRIES,
    TRIES_COUNTED_BY_MACHINE,
    FOURTH_TRY_ALLOWED,
    BALANCE_CACHED_BY_MACHINE,
    DEBIT_TESTED_AGAINST_BALANCE_AT_LOGIN,
    CODE_OF_THE_LAST_CARD_INSERTED
  }

  private static final int CEILING = 2000;

  private static final class Card {
    final int code;
    boolean inPocket = true;
    int tries;

    Card(int code) {
      this.code = code;
    }
  }

  private static final class Machine {
    @Nullable Card card;
    boolean loggedIn;
    int tries;
    int balanceAtLogin;
    int balanceSeen;
  }

  private final Set<Fault> faults;
  private final Map<String, Card> cards =
      Map.of("card01", new Card(3920), "card02", new Card(1111));
  private final Map<String, Machine> machines =
      Map.of("ATM1", new Machine(), "ATM2", new Machine());
  private int balance = 300;
  private int lastCode;

  AtmSimulator(Set<Fault> faults) {
    this.faults = faults;
  }

  @Override
  public List<String> calls() {
    List<String> calls = new ArrayList<>();
    machines.forEach(
        (name, machine) -> offers(machine).forEach(c -> calls.add(c.replace("*", name))));
    calls.sort(null);
    return calls;
  }

  private List<String> offers(Machine machine) {
    if (machine.card == null) {
      return cards.entrySet().stream()
          .filter(card -> card.getValue().inPocket)
          .map(card -> "insertCard.*." + card.getKey())
          .toList();
    }
    return machine.loggedIn
        ? List.of(
            "creditAccnt.*.200",
            "creditAccnt.*.1000",
            "debitAccnt.*.100",
            "debitAccnt.*.200",
            "debitAccnt.*.400",
            "consultAccnt.*",
            "ejectCard.*")
        : List.of("typeCode.*.1111", "typeCode.*.3920", "ejectCard.*");
  }

  @Override
  public List<String> answer(Call call) {
    Machine machine = requireNonNull(machines.get(call.instance()));
    Object result =
        switch (call.operation()) {
          case "insertCard" -> insert(machine, requireNonNull(cards.get(call.arguments().get(0))));
          case "typeCode" -> type(machine, call.number());
          case "creditAccnt" -> credit(machine, call.number());
          case "debitAccnt" -> debit(machine, call.number());
          case "consultAccnt" ->
              faults.contains(Fault.BALANCE_CACHED_BY_MACHINE) ? machine.balanceSeen : balance;
          default -> eject(machine);
        };
    return List.of(call.returns(result));
  }

  private boolean insert(Machine machine, Card card) {
    machine.card = card;
    card.inPocket = false;
    lastCode = card.code;
    return true;
  }

  private boolean type(Machine machine, int code) {
    Card card = requireNonNull(machine.card);
    if (code == (faults.contains(Fault.CODE_OF_THE_LAST_CARD_INSERTED) ? lastCode : card.code)) {
      machine.loggedIn = true;
      machine.balanceAtLogin = balance;
      machine.balanceSeen = balance;
      machine.tries = 0;
      if (!faults.contains(Fault.RIGHT_CODE_KEEPS_THE_TRIES)) {
        card.tries = 0;
      }
      return true;
    }
    int tries = faults.contains(Fault.TRIES_COUNTED_BY_MACHINE) ? ++machine.tries : ++card.tries;
    if (tries == (faults.contains(Fault.FOURTH_TRY_ALLOWED) ? 4 : 3)) {
      machine.card = null;
      machine.tries = 0;
    }
    return false;
  }

  private boolean credit(Machine machine, int amount) {
    int tested = faults.contains(Fault.CEILING_TESTED_BEFORE_ADDING) ? balance : balance + amount;
    boolean done =
        faults.contains(Fault.CANNOT_REACH_THE_CEILING) ? tested < CEILING : tested <= CEILING;
    if (done) {
      balance += amount;
    } else if (faults.contains(Fault.REFUSED_CREDIT_FILLS_THE_ACCOUNT)) {
      balance = CEILING;
    }
    machine.balanceSeen = balance;
    return done;
  }

  private boolean debit(Machine machine, int amount) {
    int funds =
        faults.contains(Fault.DEBIT_TESTED_AGAINST_BALANCE_AT_LOGIN)
            ? machine.balanceAtLogin
            : balance;
    boolean done =
        faults.contains(Fault.CANNOT_EMPTY_THE_ACCOUNT) ? amount < funds : amount <= funds;
    if (done) {
      balance -= amount;
    } else if (faults.contains(Fault.REFUSED_DEBIT_EMPTIES_THE_ACCOUNT)) {
      balance = 0;
    }
    machine.balanceSeen = balance;
    return done;
  }

  private boolean eject(Machine machine) {
    Card card = requireNonNull(machine.card);
    card.inPocket = true;
    if (faults.contains(Fault.EJECTING_FORGETS_THE_TRIES)) {
      card.tries = 0;
    }
    machine.card = null;
    machine.loggedIn = false;
    return true;
  }
}
