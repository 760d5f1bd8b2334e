package arcade.cli;

import arcade.track.Lesson;
import arcade.track.Program;
import arcade.track.Track;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "Lists the lessons, their ideas and their steps.")
final class ListCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    for (Lesson lesson : Track.locate().games()) {
      String module = lesson.isStarter() ? "" : " (" + lesson.folder().getFileName() + ")";
      out.println(lesson.game().word() + "  " + lesson.title() + module);
      out.println("   " + lesson.idea());
      for (Program program : lesson.programs()) {
        program.step().ifPresent(it -> out.println("   " + program.word() + "  " + it.summary()));
      }
      out.println();
    }
    out.println("Play a lesson or a step by its number: " + Track.COMMAND + " play 1");
    out.println("Start a game of your own: " + Track.COMMAND + " new starter my-game");
    out.println("Or a program with a main: " + Track.COMMAND + " new console my-program");
  }
}
