package dev.pleat.diagnostic;

/** A refusal: the input may be right, but is past a stated limit. */
public final class LimitException extends RuntimeException {
  private final transient Diagnostic diagnostic;

  public LimitException(Place place, String message, String hint) {
    this(new Diagnostic(place, message, hint));
  }

  public LimitException(Diagnostic diagnostic) {
    super(diagnostic.render());
    this.diagnostic = diagnostic;
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
