package dev.pleat.campaign;

import dev.pleat.csp.InputValues;
import dev.pleat.csp.Script;
import dev.pleat.csp.Semantics;
import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.generator.CallEvents;
import dev.pleat.generator.MappedScript;
import dev.pleat.generator.Specification;
import dev.pleat.schema.CampaignText;
import dev.pleat.schema.Channel;
import dev.pleat.schema.CheckedCampaign;
import dev.pleat.schema.FileReference;
import dev.pleat.schema.ImportedModel;
import dev.pleat.schema.Outline;
import dev.pleat.schema.SpecDeclaration;
import dev.pleat.schema.Surroundings;
import dev.pleat.uml.UmlReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a campaign's files, going on past each mistake so that one run reports them all. */
final class CampaignLoader {
  private final Path file;
  private final List<Path> files = new ArrayList<>();
  private final List<Diagnostic> problems = new ArrayList<>();

  CampaignLoader(Path file) {
    this.file = file;
    files.add(file);
  }

  Campaign load() {
    CampaignText text = CampaignText.parse(SourceText.read(file));
    List<ImportedModel> models = new ArrayList<>();
    for (FileReference model : text.models()) {
      attempt(() -> new ImportedModel(model, UmlReader.read(resolve(model)).model()))
          .ifPresent(models::add);
    }
    List<FileReference> classes = text.javaClasses();
    JavaClasses compiled = new JavaClasses(Thread.currentThread().getContextClassLoader(), classes);
    for (FileReference name : classes) {
      attempt(() -> new ImportedModel(name, compiled.read(name))).ifPresent(models::add);
    }
    Optional<SpecDeclaration> spec = text.spec();
    Optional<Script> script = spec.flatMap(this::script);
    Outline outline = text.outline(models);
    if (script.isPresent() && !outline.mappings().isEmpty()) {
      SpecDeclaration line = spec.orElseThrow();
      MappedScript mapped = new MappedScript(script.get(), outline.model(), outline.mappings());
      SourceText process = SourceText.standingFor(MappedScript.PROCESS, line.file().place());
      script = attempt(() -> mapped.load(line.process(), line.inputs(), line.outputs()));
      spec =
          Optional.of(
              new SpecDeclaration(
                  line.file(), process, line.inputs(), line.outputs(), line.eager()));
    }
    List<Channel> channels =
        script.stream()
            .flatMap(each -> each.channels().stream())
            .map(CampaignLoader::channel)
            .toList();
    Surroundings.CallCheck calls =
        script
            .<Surroundings.CallCheck>map(each -> new CallEvents(each.channels())::mismatch)
            .orElse(Surroundings.CallCheck.NONE);
    CheckedCampaign checked = text.check(new Surroundings(models, channels, problems, calls));
    SpecDeclaration line = spec.orElse(null);
    return new Campaign(
        files,
        checked,
        line == null
            ? Optional.empty()
            : script.map(each -> specification(line, each, checked, outline, text)));
  }

  private Optional<Script> script(SpecDeclaration spec) {
    Optional<Script> script = attempt(() -> Script.load(SourceText.read(resolve(spec.file()))));
    script.ifPresent(
        loaded -> {
          Semantics semantics = loaded.semantics(InputValues.NONE);
          attempt(() -> semantics.process(spec.process()));
          spec.inputs().ifPresent(inputs -> attempt(() -> semantics.eventSet(inputs)));
          spec.outputs().ifPresent(outputs -> attempt(() -> semantics.eventSet(outputs)));
        });
    return script;
  }

  private static Specification specification(
      SpecDeclaration spec,
      Script script,
      CheckedCampaign checked,
      Outline outline,
      CampaignText text) {
    InputValues values =
        new CampaignValues(
            checked,
            new BoundChoices(checked),
            new CallEvents(script.channels()),
            outline.mappings());
    return new Specification(
        script,
        spec.process(),
        spec.inputs(),
        spec.outputs(),
        spec.eager(),
        checked.model(),
        checked.opaqueTypes(),
        values,
        text.writtenPurposes());
  }

  private Path resolve(FileReference reference) {
    Path path;
    try {
      path = file.resolveSibling(reference.path().replace('\\', '/'));
    } catch (InvalidPathException e) {
      throw new InvalidInputException(reference.place(), "this is no path: " + e.getReason());
    }
    if (!Files.isRegularFile(path)) {
      throw new InvalidInputException(
          reference.place(), "there is no file " + path, "a path is relative to the campaign");
    }
    files.add(path);
    return path;
  }

  private <T> Optional<T> attempt(Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (InvalidInputException e) {
      problems.addAll(e.diagnostics());
      return Optional.empty();
    }
  }

  private static Channel channel(dev.pleat.csp.Channel declared) {
    return new Channel(
        declared.name(), declared.fields().stream().<Channel.Field>map(Field::new).toList());
  }

  /** The language and the engine know nothing of each other, so their fields meet here. */
  private record Field(dev.pleat.csp.Channel.Field declared) implements Channel.Field {
    @Override
    public Optional<List<String>> values() {
      return declared.values();
    }

    @Override
    public boolean admits(String cspmText) {
      return declared.admits(cspmText);
    }

    @Override
    public String type() {
      return declared.type();
    }
  }
}
