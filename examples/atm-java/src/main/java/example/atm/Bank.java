package example.atm;

import java.util.EnumMap;
import java.util.Map;

/** What the machines share: one account, and each card's wrong codes in a row. */
public class Bank {
  private static final int CEILING = 2000;
  private static final int TRIES = 3;

  private final Map<Card, Integer> wrongCodes = new EnumMap<>(Card.class);
  private int balance = 300;

  int balance() {
    return balance;
  }

  boolean deposit(int amount) {
    boolean fits = balance + amount <= CEILING;
    balance += fits ? amount : 0;
    return fits;
  }

  boolean withdraw(int amount) {
    boolean covered = amount <= balance;
    balance -= covered ? amount : 0;
    return covered;
  }

  boolean verify(Card card, int code) {
    boolean right = card.hasCode(code);
    wrongCodes.put(card, right ? 0 : wrongCodes.getOrDefault(card, 0) + 1);
    return right;
  }

  boolean isBlocked(Card card) {
    return wrongCodes.getOrDefault(card, 0) >= TRIES;
  }
}
