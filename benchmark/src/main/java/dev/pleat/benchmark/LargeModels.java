package dev.pleat.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/** Loading a model of ten times the classes may take twelve times as long. */
record LargeModels(String name) implements Benchmark {
  private static final Path WORK = Path.of("benchmark", "target", "uml");

  /** Each class refers to the next, so that no reference can be resolved as it is read. */
  private static final String CLASS =
      """
      <packagedElement xmi:type="uml:Class" xmi:id="c%1$d" name="Class%1$d">
        <ownedAttribute name="next" type="c%2$d"/>
        %3$s
        <ownedBehavior xmi:type="uml:StateMachine" name="Life%1$d"><region>
          <subvertex xmi:type="uml:Pseudostate" xmi:id="i%1$d"/>
          <subvertex xmi:type="uml:State" xmi:id="s%1$d" name="Idle"/>
          <transition source="i%1$d" target="s%1$d"/>
          <transition source="s%1$d" target="s%1$d" name="operation0(n) [n > 0] / done"/>
        </region></ownedBehavior>
      </packagedElement>
      <packagedElement xmi:type="uml:InstanceSpecification" name="object%1$d" classifier="c%1$d"/>
      """;

  private static final String OPERATION =
      """
      <ownedOperation name="operation%d">
        <ownedParameter name="n"><type xmi:type="uml:PrimitiveType" href="pathmap://UML_LIBRARIES/UMLPrimitiveTypes.library.uml#Integer"/></ownedParameter>
        <ownedParameter direction="return" type="c%d"/>
      </ownedOperation>
      """;

  @Override
  public List<Row> measure() throws IOException, InterruptedException {
    return List.of(Race.time(load(2000), load(200), OptionalDouble.of(12)));
  }

  private static Job load(int classes) throws IOException {
    StringBuilder xmi =
        new StringBuilder(
            "<uml:Model xmlns:xmi=\"http://www.omg.org/spec/XMI/20131001\""
                + " xmlns:uml=\"http://www.eclipse.org/uml2/5.0.0/UML\" name=\"large\">\n");
    for (int i = 0; i < classes; i++) {
      int next = (i + 1) % classes;
      StringBuilder operations = new StringBuilder();
      for (int k = 0; k < 5; k++) {
        operations.append(OPERATION.formatted(k, next));
      }
      xmi.append(CLASS.formatted(i, next, operations));
    }
    Path file = Files.createDirectories(WORK).resolve("classes" + classes + ".uml");
    Files.writeString(file, xmi.append("</uml:Model>\n"));
    return Job.pleat(
        "load a model of " + classes + " classes",
        "Life" + (classes - 1) + " of Class" + (classes - 1) + ": 1 state, 2 transitions",
        "model",
        file.toString());
  }
}
