package dev.pleat.uml.machine;

import java.util.List;

/** What the tester may send in the input fields whose types are infinite. */
public interface Values {
  /** CSPm texts. Field 0 is the instance, where there is one. */
  List<String> of(String channel, int field);
}
