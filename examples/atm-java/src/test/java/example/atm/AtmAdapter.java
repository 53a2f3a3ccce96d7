package example.atm;

import dev.pleat.runner.Adapter;
import dev.pleat.runner.Input;
import dev.pleat.runner.Reply;
import java.util.List;
import java.util.Map;

/** The machines behind an adapter, as a system that is not plain objects would be. */
public final class AtmAdapter implements Adapter {
  private Map<String, Atm> machines = Map.of();

  @Override
  public Reply reset() {
    Bank bank = new Bank();
    machines = Map.of("ATM1", new Atm(bank), "ATM2", new Atm(bank));
    return Reply.SILENCE;
  }

  @Override
  public Reply send(Input input) {
    Atm atm = machines.get(input.instance());
    List<Object> arguments = input.arguments();
    return Reply.returning(
        switch (input.operation()) {
          case "insertCard" -> atm.insertCard(Card.valueOf((String) arguments.get(0)));
          case "typeCode" -> atm.typeCode((Integer) arguments.get(0));
          case "creditAccnt" -> atm.creditAccnt((Integer) arguments.get(0));
          case "debitAccnt" -> atm.debitAccnt((Integer) arguments.get(0));
          case "consultAccnt" -> atm.consultAccnt();
          case "ejectCard" -> atm.ejectCard();
          default -> throw new IllegalArgumentException("unknown input " + input.event());
        });
  }
}
