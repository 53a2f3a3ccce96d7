package example.atm;

import java.util.Optional;

/** A cash machine. */
public final class Atm {
  private final Bank bank;
  private Optional<Card> inside = Optional.empty();
  private boolean verified;

  public Atm(Bank bank) {
    this.bank = bank;
  }

  public boolean insertCard(Card card) {
    if (inside.isPresent()) {
      return false;
    }
    inside = Optional.of(card);
    return true;
  }

  /** The third wrong code in a row makes the machine keep the card. */
  public boolean typeCode(int code) {
    Card card = inside.orElseThrow();
    verified = bank.verify(card, code);
    if (bank.isBlocked(card)) {
      inside = Optional.empty();
    }
    return verified;
  }

  public boolean creditAccnt(int amount) {
    return account().deposit(amount);
  }

  public boolean debitAccnt(int amount) {
    return account().withdraw(amount);
  }

  public int consultAccnt() {
    return account().balance();
  }

  public boolean ejectCard() {
    boolean hadCard = inside.isPresent();
    inside = Optional.empty();
    verified = false;
    return hadCard;
  }

  private Bank account() {
    if (!verified) {
      throw new IllegalStateException("no code has been accepted");
    }
    return bank;
  }
}
