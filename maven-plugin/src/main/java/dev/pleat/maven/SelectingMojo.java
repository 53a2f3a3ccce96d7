package dev.pleat.maven;

import dev.pleat.suite.Options;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that selects among each schema's purposes. */
public abstract class SelectingMojo extends CampaignMojo {
  /** Only the purposes that have a test. */
  @Parameter(property = "pleat.feasible")
  boolean feasible;

  /** A uniform sample of so many purposes, such as {@code 500} or {@code 2.5%}. */
  @Parameter(property = "pleat.sample")
  @Nullable String sample;

  /** Share the sample equally among the lengths. */
  @Parameter(property = "pleat.byLength")
  boolean byLength;

  /** Draw each step's operation first, by the weights of the groups. */
  @Parameter(property = "pleat.byOperation")
  boolean byOperation;

  /** Few purposes that hold every combination of so many choices. */
  @Parameter(property = "pleat.tWise")
  @Nullable Integer tWise;

  /** Few purposes that hold every order of so many calls. */
  @Parameter(property = "pleat.orders")
  @Nullable Integer orders;

  /** The seed for a sample, t-wise or orders. Default: 0. */
  @Parameter(property = "pleat.seed")
  @Nullable Long seed;

  /** Only the first so many purposes. */
  @Parameter(property = "pleat.limit")
  @Nullable Long limit;

  /** Only one of some stretches, such as {@code 2/4}. */
  @Parameter(property = "pleat.shard")
  @Nullable String shard;

  /** Make tests of so many shortest scenarios of each purpose. Default: 1. */
  @Parameter(property = "pleat.scenarios")
  @Nullable Integer scenarios;

  /** End each test with steps that confirm the state that it has reached. */
  @Parameter(property = "pleat.confirm")
  boolean confirm;

  /** Pass over the schemas' own select clauses. */
  @Parameter(property = "pleat.all")
  boolean all;

  final Options options() throws MojoFailureException {
    try {
      Options options = sample == null ? Options.NONE : Options.NONE.sample(sample);
      options = tWise == null ? options : options.tWise(tWise);
      options = orders == null ? options : options.orders(orders);
      options = feasible ? options.feasible() : options;
      options = byLength ? options.byLength() : options;
      options = byOperation ? options.byOperation() : options;
      options = seed == null ? options : options.seed(seed);
      options = limit == null ? options : options.limit(limit);
      options = shard == null ? options : options.shard(shard);
      options = scenarios == null ? options : options.scenarios(scenarios);
      options = confirm ? options.confirm() : options;
      return all ? options.all() : options;
    } catch (IllegalArgumentException wrong) {
      throw new MojoFailureException(wrong.getMessage(), wrong);
    }
  }
}
