package arcade.cli;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi.Style;
import picocli.CommandLine.Model.CommandSpec;

/** Where a command prints. Text is coloured only on a real terminal. */
record Terminal(PrintWriter out, boolean inColour) {
  static Terminal of(CommandSpec spec) {
    CommandLine command = spec.commandLine();
    return new Terminal(command.getOut(), command.getColorScheme().ansi().enabled());
  }

  /** Somebody else's words, without the control characters that a terminal would obey. */
  static String plain(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\t]]", "?");
  }

  String paint(Style style, String text) {
    return inColour ? style.on() + text + Style.reset.on() : text;
  }

  /** Prints one formatted line at once. Its values may be somebody else's words. */
  void printLine(String format, Object... values) {
    out.println(plain(format.formatted(values)));
    out.flush();
  }

  /** Prints a bold heading, and a text without Markdown's fences. */
  void printSection(String heading, String text) {
    out.println();
    out.println(paint(Style.bold, heading));
    text.lines().filter(line -> !line.startsWith("```")).forEach(out::println);
  }
}
