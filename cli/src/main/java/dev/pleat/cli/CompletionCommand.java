package dev.pleat.cli;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Prints the script that completes commands and options in bash and zsh.",
    footer = {"  pleat completion > ~/.local/share/bash-completion/completions/pleat"})
final class CompletionCommand implements Callable<Integer> {
  private final Terminal terminal;

  CompletionCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    String script = AutoComplete.bash("pleat", Main.commandLine(terminal));
    new Destination().print(terminal.out(), List.of(), script);
    return ExitCode.DONE;
  }
}
