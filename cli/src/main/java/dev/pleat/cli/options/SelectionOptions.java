package dev.pleat.cli.options;

import dev.pleat.model.selection.Selection;
import dev.pleat.suite.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** Which purposes of each schema to take. */
public final class SelectionOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  @Spec private CommandSpec own = CommandSpec.create();

  @Option(names = "--feasible", description = "Only the purposes that have a test.")
  private boolean feasible;

  @Option(
      names = "--sample",
      paramLabel = "N|P%",
      converter = Amount.class,
      description = "A uniform sample of N purposes, or of P in a hundred.")
  private @Nullable Options sample;

  @Option(names = "--by-length", description = "Share the sample equally among the lengths.")
  private boolean byLength;

  @Option(
      names = "--by-operation",
      description = "Draw each step's operation first, by the groups' weights.")
  private boolean byOperation;

  @Option(
      names = "--t-wise",
      paramLabel = "T[:NAMES]",
      converter = StrengthOn.class,
      description =
          "Few purposes that hold every combination of T choices. Give it again for a higher strength on some parameters: --t-wise 2 --t-wise 3:a,b,c.")
  private List<Selection.Stronger> tWise = new ArrayList<>();

  @Option(
      names = "--orders",
      paramLabel = "T",
      converter = Strength.class,
      description = "Few purposes that hold every order of T calls.")
  private @Nullable Integer orders;

  @Option(names = "--seed", paramLabel = "S", description = "For the three above. Default: 0.")
  private @Nullable Long seed;

  @Option(
      names = "--extend",
      paramLabel = "FILE",
      description = "Keep the purposes in this suite or list, and choose only what they lack.")
  private @Nullable Path extended;

  @Option(
      names = "--limit",
      paramLabel = "N",
      converter = Positive.class,
      description = "Only the first N.")
  private @Nullable Integer limit;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      converter = ShardOf.class,
      description = "Only stretch K of N; the stretches in order are the whole.")
  private @Nullable Options shard;

  @Option(
      names = "--scenarios",
      paramLabel = "N",
      converter = Positive.class,
      description = "Make tests of the N shortest scenarios of each purpose. Default: 1.")
  private @Nullable Integer scenarios;

  @Option(
      names = "--confirm",
      description = "End each test with steps that confirm the state that it has reached.")
  private boolean confirm;

  @Option(names = "--all", description = "Pass over the schemas' own select clauses.")
  private boolean all;

  public Optional<Path> extended() {
    return Optional.ofNullable(extended);
  }

  /** The names of those of these options that were given. */
  public List<String> given() {
    return own.options().stream()
        .map(OptionSpec::longestName)
        .filter(command.commandLine().getParseResult()::hasMatchedOption)
        .toList();
  }

  /** The options, where they have to stand on their own. */
  public Options options() {
    if ((byLength || byOperation) && sample == null) {
      throw new ParameterException(
          command.commandLine(), (byLength ? "--by-length" : "--by-operation") + " needs --sample");
    }
    return changes();
  }

  /** The options, where they are laid over those that a suite has recorded. */
  public Options changes() {
    if (byLength && byOperation) {
      throw new ParameterException(
          command.commandLine(), "give only one of --by-length and --by-operation");
    }
    Options options = method();
    options = byOperation ? options.byOperation() : options;
    options = feasible ? options.feasible() : options;
    options = byLength ? options.byLength() : options;
    options = seed == null ? options : options.seed(seed);
    options = limit == null ? options : options.limit(limit);
    options = shard == null ? options : shard.over(options);
    options = scenarios == null ? options : options.scenarios(scenarios);
    options = confirm ? options.confirm() : options;
    return all ? options.all() : options;
  }

  private Options method() {
    if (Stream.of(sample != null, !tWise.isEmpty(), orders != null).filter(given -> given).count()
        > 1) {
      throw new ParameterException(
          command.commandLine(), "give only one of --sample, --t-wise and --orders");
    }
    if (sample != null) {
      return sample;
    }
    if (orders != null) {
      return Options.NONE.orders(orders);
    }
    return tWise.isEmpty() ? Options.NONE : combinations();
  }

  private Options combinations() {
    List<Selection.Stronger> stronger =
        tWise.stream().filter(each -> !each.names().isEmpty()).toList();
    if (tWise.size() != stronger.size() + 1) {
      throw new ParameterException(
          command.commandLine(),
          "give one --t-wise for all parameters, and any other with names, as in: --t-wise 2 --t-wise 3:a,b,c");
    }
    int general =
        tWise.stream().filter(each -> each.names().isEmpty()).findAny().orElseThrow().strength();
    if (stronger.stream().anyMatch(each -> each.strength() <= general)) {
      throw new ParameterException(
          command.commandLine(),
          "all parameters are "
              + general
              + "-wise already; the --t-wise with names is the higher one");
    }
    return Options.NONE.tWise(general, stronger.toArray(Selection.Stronger[]::new));
  }

  /** Reads {@code 2} and {@code 3:a,b,c}. */
  static final class StrengthOn implements ITypeConverter<Selection.Stronger> {
    @Override
    public Selection.Stronger convert(String text) {
      String[] halves = text.split(":", 2);
      List<String> names =
          halves.length == 1
              ? List.of()
              : Stream.of(halves[1].split(",", -1)).map(String::strip).toList();
      if (names.contains("") || names.stream().distinct().count() < names.size()) {
        throw new TypeConversionException(
            "'" + text + "' does not name each of its parameters once, as 3:a,b,c does");
      }
      return new Selection.Stronger(new Strength().convert(halves[0]), names);
    }
  }

  static final class Amount implements ITypeConverter<Options> {
    @Override
    public Options convert(String text) {
      return read(() -> Options.NONE.sample(text));
    }
  }

  static final class ShardOf implements ITypeConverter<Options> {
    @Override
    public Options convert(String text) {
      return read(() -> Options.NONE.shard(text));
    }
  }

  private static Options read(Supplier<Options> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException wrong) {
      throw new TypeConversionException(String.valueOf(wrong.getMessage()));
    }
  }

  static final class Strength implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("[1-6]")) {
        throw new TypeConversionException("'" + text + "' is not a strength from 1 to 6");
      }
      return Integer.valueOf(text);
    }
  }
}
