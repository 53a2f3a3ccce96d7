package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import java.io.File;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the user's compiled classes are. */
final class ClassPathOption {
  @Option(
      names = "--classpath",
      paramLabel = "PATH",
      description =
          "Folders and jars of your compiled classes, joined by '${sys:path.separator}'; may be repeated.")
  private List<String> paths = new ArrayList<>();

  private @Nullable UserClasses loader;

  /** The same loader at each call. It finds Pleat's own classes too. */
  UserClasses loader() {
    if (loader == null) {
      URL[] entries =
          paths.stream()
              .flatMap(path -> List.of(path.strip().split(File.pathSeparator, -1)).stream())
              .filter(entry -> !entry.isEmpty())
              .map(ClassPathOption::url)
              .toArray(URL[]::new);
      loader = new UserClasses(entries);
    }
    return loader;
  }

  /**
   * Loads a campaign whose {@code model class} lines look on this class path, and shows its notes.
   */
  Campaign load(Path file, PrintWriter err) {
    Campaign campaign = within(() -> Campaign.load(file));
    campaign.notes().forEach(err::println);
    return campaign;
  }

  /** Does some work with these classes as the thread's context. */
  <T> T within(Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader());
    try {
      return work.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  private static URL url(String entry) {
    File file = new File(entry);
    if (!file.exists()) {
      throw new InvalidInputException(
          Place.ofFile(entry),
          "there is no such folder or jar for --classpath",
          "compile your classes first, and name each jar in full");
    }
    try {
      return file.toURI().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
