package example.atm;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pleat.campaign.Pleat;
import dev.pleat.runner.objects.Fixture;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class AtmTest {
  private static final String CAMPAIGN = "src/test/pleat/atm.pleat";

  private static Stream<DynamicTest> testsOf(Callable<Bank> bank) {
    return Pleat.campaign(CAMPAIGN)
        .bind(Fixture.of(bank).bind("ATM1", Atm::new).bind("ATM2", Atm::new))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> conformsToTheSpecification() {
    return testsOf(Bank::new);
  }

  @TestFactory
  Stream<DynamicTest> conformsThroughAnAdapter() {
    return Pleat.campaign(CAMPAIGN).schema("operations").adapter(AtmAdapter::new).tests();
  }

  /** It will not pay out the last of the money. */
  private static final class FaultyBank extends Bank {
    @Override
    boolean withdraw(int amount) {
      return amount < balance() && super.withdraw(amount);
    }
  }

  @Test
  void aFaultyBankIsFound() {
    try (Stream<DynamicTest> tests = testsOf(FaultyBank::new)) {
      String message =
          assertThrows(
                  AssertionError.class,
                  () -> {
                    for (DynamicTest test : tests.toList()) {
                      test.getExecutable().execute();
                    }
                  })
              .getMessage();
      assertTrue(message.contains("allowed: ATM1.debitAccnt -> true"), message);
      assertTrue(message.contains("seen:    ATM1.debitAccnt -> false"), message);
    }
  }
}
