package arcade.exercises;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.help.SharedSentence;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import arcade.track.files.Folders;
import arcade.track.files.Jars;
import arcade.track.output.OutputFolder;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes a student's own copy of a lesson or a step: a Maven project that stands by itself. */
public final class Copy {
  private static final String TEMPLATE = "arcade/exercises/template/";

  private final Program program;
  private final Exercises exercises;
  private final Map<String, byte[]> files = new TreeMap<>();

  private Copy(Program program) {
    this.program = program;
    this.exercises = new Exercises(program.lesson());
  }

  /** Writes a copy into a new or empty folder, with these answers, if any, already made. */
  public static void write(Program program, Path folder, List<AnswerDiff> answers)
      throws IOException {
    if (program.lesson().isCopy()) {
      throw new TrackException(
          program.label()
              + " is a copy already. Give a lesson's number, as in: "
              + Track.COMMAND
              + " new 3 mine");
    }
    refuseIfUsed(folder);
    Map<String, byte[]> files = filesOf(program, artifactId(folder), answers);
    try (Outputs outputs = new Outputs()) {
      OutputFolder output = outputs.folder(folder, earlier -> false);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Files.write(output.draft(file.getKey()), file.getValue());
      }
      Files.createDirectories(
          output.draft(program.lesson().isConsole() ? "src/test/java" : "src/test/java/game"));
      output.draft("mvnw").toFile().setExecutable(true, false);
      output.commit();
    }
  }

  /** A copy's files, under paths such as src/main/java/game/Sketch.java. The name is for Maven. */
  public static Map<String, byte[]> filesOf(Program program, String name, List<AnswerDiff> answers)
      throws IOException {
    Copy copy = new Copy(program);
    copy.addTemplate(name);
    copy.addAssets();
    copy.addSources(answers);
    copy.addChecks();
    copy.addTests();
    return copy.files;
  }

  /** What someone who starts from a step has to know about the exercises. */
  public static String adviceForStep(Program step) {
    return SharedSentence.BEGAN_AS_STEP.say("copy", step.step().orElseThrow().number())
        + "\nUse this copy for the chapter's experiments, and make another for the exercises with"
        + " `%s new %d FOLDER`.".formatted(Track.COMMAND, step.lesson().number().getAsInt());
  }

  private static void refuseIfUsed(Path folder) throws IOException {
    boolean used = Files.exists(folder);
    if (Files.isDirectory(folder)) {
      try (Stream<Path> entries = Files.list(folder)) {
        used = entries.findAny().isPresent();
      }
    }
    if (used) {
      throw new TrackException(
          folder.toAbsolutePath().normalize()
              + " already exists, and nothing in it was changed. Choose a new name.");
    }
  }

  private void addTemplate(String name) throws IOException {
    Jars.read(Jars.holding(Copy.class), TEMPLATE + ".+")
        .forEach((path, bytes) -> files.put(path.substring(TEMPLATE.length()), bytes));
    boolean isConsole = program.lesson().isConsole();
    byte[] gameReadme = files.remove("README-starter.md");
    byte[] consoleReadme = files.remove("README-console.md");
    if (program.lesson().isStarter()) {
      files.put("README.md", isConsole ? consoleReadme : gameReadme);
    }
    List<Exercise> all = exercises.all();
    fill("pom.xml", "@name@", name);
    fill("pom.xml", "@main@", isConsole ? "Main" : "game.Sketch");
    fill("pom.xml", "@origin@", program.word());
    fill("README.md", "@name@", name);
    fill("README.md", "@title@", program.lesson().title());
    fill("README.md", "@label@", program.label());
    fill("README.md", "@check@", all.isEmpty() ? "NameCheck" : all.get(0).checkName());
    fill("README.md", "@exercises@\n", tasks());
    files.put(".arcade/kit.jar", KitJar.bytes());
    put(".gitignore", "target/\n");
  }

  private String tasks() {
    StringBuilder text = new StringBuilder();
    if (program.step().isPresent() && !program.lesson().isStarter()) {
      text.append("\n").append(adviceForStep(program)).append("\n");
    }
    for (Exercise exercise : exercises.all()) {
      Task task = exercise.task();
      text.append(
          "\n## Exercise %d: %s\n\nEffort: %s. Its check is `%s`.\n\n%s\n"
              .formatted(
                  exercise.number(),
                  task.title(),
                  task.effort(),
                  exercise.checkName(),
                  task.text()));
      text.append(
          "\n<details><summary>Hint</summary>\n\n%s\n\n</details>\n".formatted(exercise.hint()));
    }
    exercises
        .challenge()
        .ifPresent(
            task ->
                text.append(
                    "\n## Challenge: %s\n\nEffort: %s. It has no check.\n\n%s\n"
                        .formatted(task.title(), task.effort(), task.text())));
    return text.toString();
  }

  private void addAssets() throws IOException {
    for (Path folder : program.lesson().assets()) {
      addAll(folder, "src/main/resources/");
    }
    for (Map.Entry<String, Path> starter : exercises.starters().entrySet()) {
      if (!starter.getKey().endsWith(".java")) {
        files.put(placeOf(starter.getKey()), Files.readAllBytes(starter.getValue()));
      }
    }
  }

  private void addSources(List<AnswerDiff> answers) {
    put(Edition.FILE, Edition.today(program).fileText());
    Map<String, String> sources = sourcesOf(program);
    sources.forEach((name, text) -> put(placeOf(name), text));
    for (FileDiff file : AnswerDiff.merge(sources, answers)) {
      put(placeOf(file.name()), file.newText());
    }
  }

  /** What a fresh copy starts with. A step becomes game.Sketch, beside the helpers that it uses. */
  public static Map<String, String> sourcesOf(Program program) {
    if (program.step().isEmpty()) {
      return new Exercises(program.lesson()).freshSources();
    }
    Map<String, String> sources = new TreeMap<>();
    for (Path file : program.sources()) {
      sources.put(program.nameOf(file), Task.textOf(file) + "\n");
    }
    String sketch =
        sources
            .remove(program.nameOf(program.sketchFile()))
            .replaceFirst("(?m)^package steps;", "package game;")
            .replaceAll("(?m)^import game\\.\\w+;\n", "")
            .replaceAll("\\b" + program.className().replace("steps.", "") + "\\b", "Sketch");
    sources.put("game/Sketch.java", sketch);
    return sources;
  }

  private void addChecks() {
    Stream.concat(exercises.helpers().stream(), exercises.all().stream().map(Exercise::checkFile))
        .forEach(
            file -> put("src/test/java/checks/" + file.getFileName(), Task.textOf(file) + "\n"));
  }

  /** A starter's tests come along as models. A lesson's would fail as soon as it is changed. */
  private void addTests() throws IOException {
    if (program.lesson().isStarter() && program.step().isEmpty()) {
      addAll(program.lesson().folder().resolve("src/test/java"), "src/test/java/");
    }
  }

  private void addAll(Path folder, String prefix) throws IOException {
    for (Map.Entry<String, Path> file : Folders.files(folder).entrySet()) {
      files.put(prefix + file.getKey(), Files.readAllBytes(file.getValue()));
    }
  }

  private void fill(String name, String blank, String value) {
    put(name, new String(files.get(name), UTF_8).replace(blank, value));
  }

  private void put(String name, String text) {
    files.put(name, text.getBytes(UTF_8));
  }

  private static String placeOf(String name) {
    return (name.endsWith(".java") ? "src/main/java/" : "src/main/resources/") + name;
  }

  /** The folder's name in the few letters that Maven allows. */
  private static String artifactId(Path folder) {
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    String plain =
        Normalizer.normalize(name, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^A-Za-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    return plain.isEmpty() ? "my-game" : plain;
  }
}
