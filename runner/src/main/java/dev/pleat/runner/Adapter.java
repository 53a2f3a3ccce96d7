package dev.pleat.runner;

import dev.pleat.suite.Step;
import java.util.Collection;

/**
 * Connects tests to one copy of a system. An {@link AssertionError} from any method fails the test
 * with its message; so does any other exception from {@link #send} or {@link #finish}.
 */
public interface Adapter {
  /**
   * Sees each distinct input of the suite before the first test, and throws if one cannot be sent.
   * Only a run's first adapter is asked.
   */
  default void prepare(Collection<Step> inputs) {}

  /** Brings the system to its initial state. An exception stops the whole run. */
  Reply reset() throws Exception;

  /** Gives the system one input, and waits for all that it does in return. */
  Reply send(Input input) throws Exception;

  /** Tears down after each test that was reset. */
  default void finish() throws Exception {}

  /** Whether a reference has this instance. Calls on others are not compared with it. */
  default boolean has(String instance) {
    return true;
  }

  /**
   * Ends the adapter. After a timeout another thread calls this, while a method may still be
   * running.
   */
  default void close() throws Exception {}
}
