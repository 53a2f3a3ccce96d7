package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.diagnostic.FileErrors;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.uml.UmlReader;
import dev.pleat.uml.diagram.Diagrams;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "init",
    description = "Writes a first campaign for a UML file or a Java class.",
    footer = {
      "  pleat init bank.uml -o bank.pleat",
      "  pleat init --class com.acme.Atm --classpath target/classes -o atm.pleat"
    })
final class InitCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Spec private CommandSpec command = CommandSpec.create();

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "An XMI or PlantUML file.")
  private @Nullable Path model;

  @Option(names = "--class", paramLabel = "CLASS", description = "A compiled Java class instead.")
  private @Nullable String className;

  @Mixin private ClassPathOption classPath = new ClassPathOption();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the campaign here. The file must be new.")
  private @Nullable Path output;

  InitCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (output != null && Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
      throw new InvalidInputException(
          Place.ofFile(output.toString()), "the file exists already", "give -o another file");
    }
    String text;
    if (model != null && className == null) {
      text = ofDiagrams(model);
    } else if (model == null && className != null) {
      text = ofClass(className);
    } else {
      throw new ParameterException(command.commandLine(), "Give either FILE or --class");
    }
    new Destination(output).print(terminal.out(), List.of(), text);
    if (output != null) {
      terminal.err().println(output + ": written; see its tests with 'pleat generate'");
    }
    return ExitCode.DONE;
  }

  private String ofClass(String name) {
    Place origin = Place.ofFile(name);
    String line = "model class " + quoted(name);
    return firstThatWorks(InitDraft.ofClasses(line, load(line, origin).model()), origin);
  }

  private String ofDiagrams(Path file) {
    Diagrams diagrams = UmlReader.read(file);
    String path = quoted(fromCampaign(file));
    List<InitDraft> drafts = new ArrayList<>(InitDraft.ofMachines(path, diagrams));
    drafts.addAll(InitDraft.ofClasses("model " + path, diagrams.model()));
    return firstThatWorks(drafts, Place.ofFile(file.toString()));
  }

  /** Only loading a draft shows whether its machine translates, and whether guards give values. */
  private String firstThatWorks(List<InitDraft> drafts, Place origin) {
    InvalidInputException refusal =
        new InvalidInputException(
            origin,
            "there is no operation or trigger to test whose arguments a campaign can spell",
            "'pleat model' shows what is read from a file");
    for (InitDraft draft : drafts) {
      try {
        Campaign single = load(draft.withSingleSteps(), origin);
        String text = draft.withSchemaFor(single.family(single.schemas().get(0)).size());
        Campaign campaign = load(text, origin);
        campaign.checkFamilies();
        if (campaign.script().isEmpty() && drafts.get(0).hasSpec()) {
          terminal.err().println("no spec line, since the state machine does not translate:");
          terminal.err().println(refusal.getMessage());
        }
        return text;
      } catch (InvalidInputException e) {
        refusal = e;
      }
    }
    throw refusal;
  }

  private Campaign load(String text, Place origin) {
    return classPath.within(
        () -> Campaign.load(campaignFile(), SourceText.standingFor(text, origin)));
  }

  private Path campaignFile() {
    return output == null ? Path.of("campaign.pleat") : output;
  }

  /** Real paths, since ".." leaves a linked folder by its real parent. */
  private String fromCampaign(Path file) {
    try {
      Path folder = campaignFile().resolveSibling(".").toRealPath();
      Path target = file.resolveSibling(".").toRealPath().resolve(file.getFileName());
      Path path = target.startsWith(folder.getRoot()) ? folder.relativize(target) : target;
      return path.toString().replace(File.separatorChar, '/');
    } catch (IOException e) {
      throw new InvalidInputException(
          Place.ofFile(campaignFile().toString()), "cannot write: " + FileErrors.cause(e));
    }
  }

  private static String quoted(String path) {
    return '"' + path.replace("\"", "\\\"") + '"';
  }
}
