package example.deque;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pleat.campaign.Pleat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedList;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DequeTest {
  @TestFactory
  @SuppressWarnings("JdkObsolete") // LinkedList is here for its answers, not its speed.
  Stream<DynamicTest> arrayDequeAgreesWithLinkedList() {
    return Pleat.campaign("src/test/pleat/deque.pleat")
        .bind("d", ArrayDeque::new)
        .reference("d", LinkedList::new)
        .invariant("d", Deque.class, d -> assertEquals(d.isEmpty(), d.peekFirst() == null))
        .tests();
  }
}
