package arcade.web.compiler.teavm;

import arcade.help.CompilerMessage;
import arcade.help.semantics.SemanticMistake;
import arcade.weaver.ClassOutlines;
import arcade.weaver.MainClasses;
import arcade.weaver.SketchClass;
import arcade.weaver.Weaver;
import arcade.web.compiler.FileMap;
import arcade.web.compiler.PartFiles;
import arcade.web.compiler.WorkerReply;
import arcade.web.translator.MissingFeatures;
import arcade.web.translator.TestScript;
import arcade.web.translator.Translator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSExport;

/** The part that turns a game's classes into a script. */
public final class TeaVmPart {
  /** The folder of the classes that a game is linked to, as PageLibrary has changed them. */
  public static final String LIBRARY = "library/";

  /** The folder of the tables behind Character. */
  public static final String TABLES = "tables/";

  private static Translator translator;

  /** JUnit and the kit. Null until there have been tests. */
  private static FileMap testLibrary;

  private TeaVmPart() {}

  @JSExport
  public static void load(FileMap packed) {
    PartFiles.open(packed);
    translator = new Translator(TeaVmPart::libraryClass);
  }

  /** Whether what it translates from now on is confined. */
  @JSExport
  public static void confine(boolean isConfined) {
    translator.setConfined(isConfined);
  }

  /** Answers with the script, or else with why the game cannot start or what a page lacks. */
  @JSExport
  public static void translate(FileMap classes, WorkerReply reply) {
    Map<String, byte[]> game = FileMap.readAll(classes, "");
    List<String> starts = Translator.startsOf(game);
    String file = starts.get(0).replace('.', '/');
    boolean hasSketch = MainClasses.hasSketch(game.values());
    if (hasSketch ? !SketchClass.canStart(file, game::get) : !game.containsKey(file)) {
      CompilerMessage error =
          hasSketch
              ? SemanticMistake.noSketch(file + ".java", starts.get(0))
              : SemanticMistake.noMain();
      WorkerReply.addNotes(reply, "error", List.of(error), error.report());
      return;
    }
    Translator.Script script = translator.ofGame(game, starts, true);
    if (script.missing().isEmpty()) {
      script.playable(game.values()).forEach(reply::set);
      reply.set("outlines", ClassOutlines.of(game.values()));
    } else {
      refuse(script, reply);
    }
  }

  /** Answers with a script that reports its lines, or else with what a page lacks. */
  @JSExport
  public static void translateLines(FileMap classes, WorkerReply reply) {
    Translator.Script script = translator.ofGameLines(FileMap.readAll(classes, ""));
    if (script.missing().isEmpty()) {
      reply.set("script", script.text());
    } else {
      refuse(script, reply);
    }
  }

  /** Answers with the script of some tests and their plan, or else with what a page lacks. */
  @JSExport
  public static void translateTests(
      FileMap classes, FileMap tests, FileMap library, String entry, WorkerReply reply) {
    linkTests(classes, tests, library, entry, weaver -> {}, reply);
  }

  /** The same, for a script that reports its lines, apart from those of some files. */
  @JSExport
  public static void translateTestLines(
      FileMap classes,
      FileMap tests,
      FileMap library,
      String entry,
      String[] steppedOver,
      WorkerReply reply) {
    linkTests(
        classes, tests, library, entry, weaver -> weaver.addLineHooks(List.of(steppedOver)), reply);
  }

  private static void linkTests(
      FileMap classes,
      FileMap tests,
      FileMap library,
      String entry,
      Consumer<Weaver> addHooks,
      WorkerReply reply) {
    testLibrary = library;
    Map<String, byte[]> project = FileMap.readAll(classes, "");
    TestScript made =
        TestScript.of(translator, entry, project, FileMap.readAll(tests, ""), addHooks);
    if (made.script().missing().isEmpty()) {
      reply.set("script", made.script().text());
      reply.set("plan", made.plan());
      reply.set("playsGame", String.valueOf(made.playsGame()));
      reply.set("outlines", ClassOutlines.of(project.values()));
    } else {
      refuse(made.script(), reply);
    }
  }

  private static byte[] libraryClass(String name) {
    byte[] file = PartFiles.file(LIBRARY + name);
    return file == null && testLibrary != null ? FileMap.read(testLibrary, name) : file;
  }

  private static void refuse(Translator.Script script, WorkerReply reply) {
    reply.set("refusal", MissingFeatures.report(script.missing().subList(0, 1), "").text());
    List<CompilerMessage> notes = script.missing().stream().map(TeaVmPart::withHeading).toList();
    WorkerReply.addNotes(reply, "error", notes, MissingFeatures.report(script.missing(), ""));
  }

  /** The editor shows each message at its line, without the heading of the whole report. */
  private static CompilerMessage withHeading(CompilerMessage missing) {
    String words = "This cannot run in a web page: it " + missing.words();
    return new CompilerMessage(
        missing.file(), missing.line(), words, missing.excerpt(), missing.help());
  }
}
