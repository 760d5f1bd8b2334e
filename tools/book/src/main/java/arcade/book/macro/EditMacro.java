package arcade.book.macro;

import arcade.book.code.Highlighter;
import arcade.book.code.MemberLines;
import arcade.book.code.SourceFile;
import arcade.book.run.CapturedOutput;
import arcade.book.run.ReplayPictures;
import arcade.book.site.BookException;
import arcade.book.site.Markup;
import arcade.book.site.Site;
import arcade.exercises.Copy;
import arcade.help.CompilerMessage;
import arcade.help.CompilerReport;
import arcade.replay.ProgramLoader;
import arcade.replay.Replay;
import arcade.runner.Recording;
import arcade.track.Program;
import arcade.track.compile.Compilation;
import arcade.track.files.Fingerprint;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jsoup.nodes.Element;

/** The macro that makes an edit which a chapter asks for, in a copy, and shows what comes of it. */
final class EditMacro {
  private static final int FRAMES_TRIED = 10;

  private Program program;
  private Map<String, String> files;

  /** Gives each edit the code of the typed block above it, or of the one that it names. */
  static void attachCode(Element body) {
    Element above = new Element("div");
    for (Element it : body.select(".listingblock:not(.drill *, .watch *), div[macro=edit]")) {
      if (it.hasClass("listingblock")) {
        above = it;
      } else if (it.hasAttr("option-block")) {
        it.attr("option-to", codeIn(body.select("#" + it.attr("option-block") + " pre")));
      } else if (!it.hasAttr("option-to")) {
        it.attr("option-to", codeIn(above.select("pre")));
        above.attr("data-file", it.attr("option-file"));
      }
    }
  }

  private static String codeIn(List<Element> blocks) {
    return blocks.isEmpty() ? "" : blocks.get(0).wholeText();
  }

  Markup edit(MacroContext context, MacroCall call) throws IOException {
    call.allow(
        "file", "in", "change", "line", "under", "above", "to", "block", "gives", "says", "frames",
        "lines", "copy");
    if (!call.target().equals("more")) {
      program = context.program(call.target());
      files = new TreeMap<>(Copy.sourcesOf(program));
    } else if (program == null) {
      throw new BookException("There is no edit above for this one to go on from.");
    }
    String file = call.option("file").orElse("Sketch.java");
    String name = file.endsWith(".java") ? "game/" + file : file;
    files.put(name, edited(name, call));
    if (call.option("gives").isEmpty()) {
      return Markup.NONE;
    }
    String[] outcome = outcome(context.site(), call).split("\n", 2);
    if (!outcome[0].equals(call.required("gives"))
        || !outcome[1].contains(call.option("says").orElse(""))) {
      throw new BookException(
          "The edit " + call.options() + " really gives " + String.join(":\n", outcome));
    }
    int most = call.option("lines").map(Integer::parseInt).orElse(Integer.MAX_VALUE);
    return ListingMacros.typed(
            "output", Markup.NONE, Highlighter.plain(outcome[1]).stream().limit(most).toList())
        .when(!outcome[0].equals("game") && call.option("says").isEmpty());
  }

  private String edited(String name, MacroCall call) {
    String code = call.options().get("to");
    String text = files.get(name);
    if (text == null) {
      return code + "\n";
    }
    int start = 0;
    int end = text.length();
    if (call.option("in").isPresent()) {
      BitSet lines =
          new MemberLines(
                  new SourceFile(
                      program.lesson(), name, program.lesson().sourceFolder().resolve(name), false),
                  text)
              .linesOf(call.required("in"));
      start = startOfLine(text, lines.nextSetBit(0));
      end = startOfLine(text, lines.length());
    }
    for (String way : List.of("change", "line", "under", "above")) {
      if (call.option(way).isPresent()) {
        String sought = call.required(way);
        int at = text.indexOf(sought, start);
        if (at < 0 || at >= end) {
          throw new BookException(name + " has no " + sought + " where the edit looks for it.");
        }
        int first = text.lastIndexOf('\n', at) + 1;
        int next = text.indexOf('\n', at) + 1;
        return switch (way) {
          case "change" -> text.substring(0, at) + code + text.substring(at + sought.length());
          case "line" -> text.substring(0, first) + code + "\n" + text.substring(next);
          case "under" -> text.substring(0, next) + code + "\n" + text.substring(next);
          default -> text.substring(0, first) + code + "\n" + text.substring(first);
        };
      }
    }
    int brace = text.lastIndexOf('}', end - 1);
    return text.substring(0, brace) + code + "\n" + text.substring(brace);
  }

  private static int startOfLine(String text, int line) {
    return text.lines().limit(line).mapToInt(it -> it.length() + 1).sum();
  }

  /** The word game, output, error or crash on a line, and then the output or the message. */
  private String outcome(Site site, MacroCall call) throws IOException {
    ReplayPictures play = new ReplayPictures(site, program);
    Recording whole = play.recording();
    int usual = call.required("gives").equals("crash") ? whole.frames() : FRAMES_TRIED;
    Recording recording = whole.until(call.option("frames").map(Integer::parseInt).orElse(usual));
    Optional<String> copy = call.option("copy");
    Fingerprint all =
        new Fingerprint().add(files, play.digest(), recording.frames(), copy, Runtime.version());
    Path cached = site.docs("target/runs/" + all.finish());
    if (!Files.exists(cached)) {
      site.writeCache(cached, run(recording, copy, cached.getParent()));
    }
    return Files.readString(cached);
  }

  private String run(Recording recording, Optional<String> copy, Path folder) throws IOException {
    Compilation made =
        Compilation.of(files, files.keySet().stream().filter(it -> it.endsWith(".java")).toList());
    if (!made.errors().isEmpty()) {
      List<CompilerMessage> errors =
          made.errors().stream()
              .map(it -> it.in(copy.orElse("") + "/src/main/java/" + it.file()))
              .toList();
      return "error\n"
          + (copy.isPresent() ? CompilerReport.ofErrors(errors).text() : errors.get(0).words());
    }
    List<String> words = new ArrayList<>();
    for (String name : files.keySet().stream().filter(it -> !it.endsWith(".java")).toList()) {
      words.add(
          Files.writeString(Files.createDirectories(folder).resolve(name), files.get(name))
              .toString());
    }
    try (CapturedOutput printed = new CapturedOutput()) {
      Replay.run(ProgramLoader.of(program.lesson().game(), made.classes()), words, recording);
      return (printed.text().isEmpty() ? "game\n" : "output\n") + printed.text();
    } catch (arcade.runner.fault.Fault e) {
      return "crash\n" + e.getMessage().replace(folder + File.separator, "");
    }
  }
}
