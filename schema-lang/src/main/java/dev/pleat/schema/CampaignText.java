package dev.pleat.schema;

import dev.pleat.diagnostic.SourceText;
import dev.pleat.model.OpaqueType;
import dev.pleat.schema.syntax.Declaration;
import dev.pleat.schema.syntax.Declaration.Verbatim;
import dev.pleat.schema.syntax.ParsedCampaign;
import java.util.List;
import java.util.Optional;

/** A parsed campaign. It tells which files it needs, and is then checked against what they hold. */
public final class CampaignText {
  private final ParsedCampaign parsed;

  private CampaignText(ParsedCampaign parsed) {
    this.parsed = parsed;
  }

  /**
   * Syntax errors are held back, for {@link #check} to report with the others.
   *
   * @throws dev.pleat.diagnostic.LimitException if the text is too long or too deeply nested
   */
  public static CampaignText parse(SourceText source) {
    return new CampaignText(new ParsedCampaign(source));
  }

  public List<FileReference> models() {
    return imports(false);
  }

  /** The {@code model class} lines, each with the name of a Java class for its path. */
  public List<FileReference> javaClasses() {
    return imports(true);
  }

  private List<FileReference> imports(boolean ofClasses) {
    return parsed.all(Declaration.Import.class).stream()
        .filter(each -> each.isClass() == ofClasses)
        .map(each -> file(each.file()))
        .toList();
  }

  public Optional<SpecDeclaration> spec() {
    return parsed.all(Declaration.Spec.class).stream()
        .findFirst()
        .map(
            spec ->
                new SpecDeclaration(
                    file(spec.file()),
                    embedded(spec.process()),
                    Optional.ofNullable(spec.parts().get("inputs")).map(CampaignText::embedded),
                    Optional.ofNullable(spec.parts().get("outputs")).map(CampaignText::embedded),
                    spec.eager()));
  }

  /**
   * Resolves every name and checks every value.
   *
   * @throws dev.pleat.diagnostic.InvalidInputException with every error, sorted by place
   * @throws dev.pleat.diagnostic.LimitException if a set, a loop or the nesting is too large
   */
  public CheckedCampaign check(Surroundings surroundings) {
    Problems problems = new Problems(parsed, surroundings);
    List<Declaration.Spec> specs = parsed.all(Declaration.Spec.class);
    for (int i = 1; i < specs.size(); i++) {
      problems.report(
          specs.get(i).file().place(),
          "a campaign has at most one spec",
          "the first is on line " + specs.get(0).file().place().line());
    }
    ValueBudget budget = new ValueBudget();
    Catalog catalog =
        new Catalog(new ModelBuilder(parsed, problems, budget).build(surroundings.models()));
    ResultNames results =
        new ResultNames(parsed.all(Declaration.Definition.class), catalog, problems);
    Literals literals = new Literals(catalog, problems, budget, results::distance);
    ParameterValues parameters = new ParameterValues(catalog, literals, problems);
    FieldValues fields = new FieldValues(surroundings.channels(), problems, budget);
    ValuesLines lines = new ValuesLines(catalog, parameters, fields, problems);
    lines.read(parsed.all(Declaration.Values.class));
    References references =
        new References(
            catalog,
            new CallResolver(catalog, literals, parameters, results, problems),
            new CallSlots(literals),
            new EventResolver(fields, problems),
            fields,
            surroundings.calls(),
            problems);
    List<Schema> schemas =
        new Definitions(
                parsed.all(Declaration.Definition.class),
                references,
                new Domains(catalog, literals, problems),
                new Operands(catalog, literals, lines, problems),
                results,
                problems)
            .schemas();
    if (!results.isEmpty()) {
      ResultFlow flow = new ResultFlow(results, problems);
      schemas.forEach(flow::check);
    }
    List<OpaqueType> opaqueTypes = new OpaqueTypes(catalog, problems).read(parsed);
    problems.throwIfAny();
    return new CheckedCampaign(catalog, schemas, opaqueTypes, parameters, fields);
  }

  private static FileReference file(Verbatim path) {
    return new FileReference(path.text(), path.place());
  }

  private static SourceText embedded(Verbatim expression) {
    return SourceText.embedded(expression.text(), expression.place());
  }
}
