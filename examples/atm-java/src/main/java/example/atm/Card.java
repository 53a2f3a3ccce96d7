package example.atm;

/** The cards of the joint account. */
public enum Card {
  card01(3920),
  card02(1111);

  private final int code;

  Card(int code) {
    this.code = code;
  }

  boolean hasCode(int typed) {
    return typed == code;
  }
}
