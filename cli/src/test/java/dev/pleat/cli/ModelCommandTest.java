package dev.pleat.cli;

import static dev.pleat.cli.Run.pleat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelCommandTest {
  @TempDir Path folder;

  private Path shop() throws IOException {
    return Files.writeString(
        folder.resolve("shop.xmi"),
        """
        <uml:Model xmlns:xmi='http://www.omg.org/XMI' xmlns:uml='http://www.omg.org/spec/UML/20131001' name='shop'>
          <packagedElement xmi:type='uml:Class' xmi:id='c' name='Till'><ownedOperation name='open'/>
            <ownedBehavior xmi:type='uml:StateMachine' name='Life'><region>
              <subvertex xmi:type='uml:State' name='Shut'/></region></ownedBehavior></packagedElement>
          <packagedElement xmi:type='uml:InstanceSpecification' name='t' classifier='c'/>
          <packagedElement xmi:type='uml:InstanceSpecification' name='t' classifier='c'/>
          <packagedElement xmi:type='uml:Actor' name='Clerk'/>
        </uml:Model>
        """);
  }

  @Test
  void showsWhatWasReadAndWhatWasPassedOver() throws IOException {
    assertThat(pleat("model", shop()).out())
        .contains(
            "Classes (1)\n  Till\n    open()\n",
            "  `t#1` : Till\n",
            "  shop: `t#1`, `t#2`\n",
            "  Life of Till: 1 state, 0 transitions\n",
            "shop.xmi:7:55: actor (1): Clerk");
  }

  @Test
  void jsonHasTheDiagramsNameAndTheCampaigns() throws IOException {
    assertThat(pleat("model", shop(), "--json").out())
        .contains("{\"name\":\"t\",\"id\":\"t#2\",\"class\":\"Till\"}");
  }

  @Test
  void aCampaignShowsItsModel() {
    assertThat(pleat("model", Run.ATM).out()).contains("ATM1 : BankATM");
  }
}
