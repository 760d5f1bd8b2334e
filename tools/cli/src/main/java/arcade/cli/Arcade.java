package arcade.cli;

import arcade.window.Screens;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The arcade command. Each subcommand is a class of its own, listed here. */
@Command(
    name = "arcade",
    description = "Java Arcade: small games that teach object-oriented Java.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nTo begin, try: .${sys:file.separator}arcade play 1")
public final class Arcade {
  /** How every command describes its LESSON. */
  static final String LESSON_HELP =
      "A number (3), a step (1.2), a module's name, the folder of your own copy, or a .java file.";

  private static final List<Class<?>> COMMANDS =
      List.of(
          ListCommand.class,
          PlayCommand.class,
          ReplayCommand.class,
          DiffCommand.class,
          NewCommand.class,
          CheckCommand.class,
          TestCommand.class,
          ExportCommand.class,
          SiteCommand.class,
          MarkCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  private boolean help;

  private Arcade() {}

  public static void main(String[] args) {
    // Picocli looks for the console's encoding only under the names that it had before Java 19.
    for (String name : List.of("stdout.encoding", "stderr.encoding")) {
      if (System.getProperty(name) != null) {
        System.setProperty("sun." + name, System.getProperty(name));
      }
    }
    if (args.length > 1 && args[0].equals("play")) {
      Screens.preload();
    }
    ClassroomZip.ofThisTool()
        .flatMap(ClassroomZip::warningAboutEdits)
        .ifPresent(System.err::println);
    System.exit(commandLine(args).execute(args));
  }

  /**
   * The command, ready to execute these words. Only the subcommand that they name is loaded, to
   * save time.
   */
  public static CommandLine commandLine(String... args) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(it -> args.length > 0 && it.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    CommandLine arcade = new CommandLine(new Arcade());
    (named.isEmpty() ? COMMANDS : named).forEach(arcade::addSubcommand);
    return arcade
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(ErrorHandler::wrongUse)
        .setExecutionExceptionHandler(ErrorHandler::failed);
  }
}
