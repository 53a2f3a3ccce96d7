package dev.pleat.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.suite.file.SuiteFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The goals, with their parameters set as Maven sets them. The example {@code turnstile} has Maven
 * do it.
 */
class MojosTest {
  private static final String DOOR =
      "spec \"d.csp\" process \"P\" inputs \"{a, b}\"\nschema s = (a | b)^{1..3}\n";

  @TempDir Path folder;
  private final MavenProject project = new MavenProject();

  private <M extends CampaignMojo> M on(String campaign, M mojo) throws IOException {
    mojo.campaign = Files.writeString(folder.resolve("c.pleat"), campaign).toFile();
    return mojo;
  }

  private void specify(String process) throws IOException {
    Files.writeString(folder.resolve("d.csp"), "channel a, b, x, y\nP = " + process);
  }

  private GenerateMojo generate(String campaign, String output) throws IOException {
    GenerateMojo mojo = on(campaign, new GenerateMojo());
    mojo.output = folder.resolve(output).toFile();
    mojo.project = project;
    return mojo;
  }

  @BeforeEach
  void specifyADoor() throws IOException {
    specify("a -> x -> P [] b -> y -> P");
  }

  @Test
  void aStaleSuiteFailsTheBuildUntilItIsUpdated() throws Exception {
    GenerateMojo generate = generate(DOOR, "new/s.jsonl");
    generate.sample = "5";
    generate.execute();
    CheckMojo check = on(DOOR, new CheckMojo());
    check.suite = generate.output;
    check.execute();

    specify("a -> y -> P [] b -> x -> P");
    assertThatThrownBy(check::execute)
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContainingAll(
            "s.jsonl: 0 kept, 0 added, 5 changed", "no longer allows step 2", "pleat:update");

    UpdateMojo update = on(DOOR, new UpdateMojo());
    update.suite = generate.output;
    update.execute();
    check.execute();
    assertThat(SuiteFile.open(generate.output.toPath()).totals().tests()).isEqualTo(5);
  }

  @Test
  void aCheckWithoutASuiteNamesTheGoalThatWritesOne() throws IOException {
    CheckMojo check = on(DOOR, new CheckMojo());
    check.suite = folder.resolve("s.jsonl").toFile();
    assertThatThrownBy(check::execute)
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContainingAll("There is no suite", "s.jsonl", "pleat:update");
    assertThat(check.suite).doesNotExist();
  }

  @Test
  void aMistakeFailsTheBuildAtItsPlace() throws IOException {
    assertThatThrownBy(generate(DOOR + "schema t = a ; zz", "s.jsonl")::execute)
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContainingAll("\n" + folder.resolve("c.pleat") + ":3:16: ", "^^");
    assertThat(folder.resolve("s.jsonl")).doesNotExist();
  }

  @Test
  void adviceNamesParametersAndNoOptions() throws IOException {
    assertThatThrownBy(generate(DOOR + "schema t = (a | b)^40", "s.jsonl")::execute)
        .hasMessageContaining("cut it with <sample>, <tWise>")
        .hasMessageNotContaining(" --");
  }

  @Test
  void anUndecidedPurposeFailsTheBuild() throws IOException {
    specify("Q(0)\nQ(n) = a -> Q(n + 1)");
    GenerateMojo mojo = generate(DOOR + "schema t = x", "s.jsonl");
    mojo.maxStates = 50;
    assertThatThrownBy(mojo::execute).hasMessageContaining("raise <maxStates>");
  }

  @Test
  void aJavaSuiteJoinsTheTestSources() throws Exception {
    GenerateMojo mojo = generate(DOOR, "made/com/acme/DoorSuite.java");
    mojo.javaPackage = "com.acme";
    mojo.execute();
    assertThat(mojo.output).content().contains("package com.acme;", "class DoorSuite");
    assertThat(project.getTestCompileSourceRoots())
        .containsExactly(folder.resolve("made").toString());

    mojo.javaPackage = "org.acme";
    assertThatThrownBy(mojo::execute).hasMessageContaining("must be in a folder org/acme");
  }

  /** Only the class path that Maven gives has it. */
  public static class Lamp {
    public void toggle() {}
  }

  @Test
  void modelClassesComeFromTheProjectsClassPath() throws Exception {
    GenerateMojo mojo =
        generate(
            "model class \""
                + Lamp.class.getName()
                + "\"\ninstances l : Lamp\nschema s = l.toggle()",
            "s.txt");
    assertThatThrownBy(mojo::execute)
        .hasMessageContainingAll("there is no class", "run test-compile");
    mojo.classPath =
        List.of(
            Path.of(Lamp.class.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString());
    mojo.execute();
    assertThat(mojo.output).content().contains("l.toggle()");
  }

  @Test
  void aPlanIsWrittenWithItsReport() throws Exception {
    PlanMojo mojo = on(DOOR, new PlanMojo());
    mojo.project = project;
    mojo.cover = "events";
    mojo.output = folder.resolve("plan.jsonl").toFile();
    mojo.report = folder.resolve("site/plan.html").toFile();
    mojo.execute();
    assertThat(SuiteFile.open(mojo.output.toPath()).recipe().madeBy()).contains("plan");
    assertThat(mojo.report).content().contains("\"title\":\"c.pleat\"");

    mojo.cover = "all";
    assertThatThrownBy(mojo::execute).hasMessageContainingAll("<cover> is 'all'", "transitions");
  }

  @ParameterizedTest
  @CsvSource({
    "many, 1/2, is no sample",
    "0, 1/2, 1 purpose or more",
    "5%, 3/2, no shard 3 of 2",
    "5, half, is no shard"
  })
  void aWrongParameterIsRefused(String sample, String shard, String message) throws IOException {
    GenerateMojo mojo = generate(DOOR, "s.jsonl");
    mojo.sample = sample;
    mojo.shard = shard;
    assertThatThrownBy(mojo::execute)
        .isInstanceOf(MojoFailureException.class)
        .hasMessageContaining(message);
  }
}
