package arcade.exercises;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.exercises.assignment.Assignment;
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
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;

/** Makes a copy of a lesson, a step or an assignment: a Maven project that stands by itself. */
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
    write(filesOf(program, artifactId(folder), answers), program, folder);
  }

  /** Writes a copy of an assignment's starter or answer. It has nothing else of the teacher's. */
  public static void write(Assignment assignment, Assignment.Code code, Track track, Path folder)
      throws IOException {
    Copy copy = new Copy(baseOf(assignment, track));
    copy.addTemplate(artifactId(folder), mainClassOf(assignment, code));
    copy.addAssets();
    copy.addAssignment(assignment, code, artifactId(folder));
    write(copy.files, copy.program, folder);
  }

  /** What an assignment has its other pictures and sounds from. */
  public static Program baseOf(Assignment assignment, Track track) {
    try {
      return track.own(assignment.baseWord()).orElseThrow(assignment::noSuchBase);
    } catch (TrackException noSuchLesson) {
      throw assignment.noSuchBase();
    }
  }

  private static void write(Map<String, byte[]> files, Program program, Path folder)
      throws IOException {
    refuseIfUsed(folder);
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
    copy.addTemplate(name, program.lesson().isConsole() ? "Main" : "game.Sketch");
    copy.fillReadme(name);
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

  private void addTemplate(String name, String mainClass) throws IOException {
    Jars.read(Jars.holding(Copy.class), TEMPLATE + ".+")
        .forEach((path, bytes) -> files.put(path.substring(TEMPLATE.length()), bytes));
    fill("pom.xml", "@name@", name);
    fill("pom.xml", "@main@", mainClass);
    fill("pom.xml", "@origin@", program.word());
    files.put(".arcade/kit.jar", KitJar.bytes());
    put(".gitignore", "target/\n");
  }

  /** The template has one for each kind of copy. */
  private void chooseReadme(String name) {
    files.put("README.md", files.get(name));
    files.keySet().removeIf(path -> path.startsWith("README-"));
  }

  private void fillReadme(String name) {
    String ofStarter = program.lesson().isConsole() ? "README-console.md" : "README-starter.md";
    chooseReadme(program.lesson().isStarter() ? ofStarter : "README.md");
    List<Exercise> all = exercises.all();
    fill("README.md", "@name@", name);
    fill("README.md", "@title@", program.lesson().title());
    fill("README.md", "@label@", program.label());
    fill("README.md", "@check@", all.isEmpty() ? "NameCheck" : all.get(0).checkName());
    fill("README.md", "@exercises@\n", tasks());
  }

  private void addAssignment(Assignment assignment, Assignment.Code code, String name)
      throws IOException {
    chooseReadme("README-assignment.md");
    fill("README.md", "@name@", name);
    // Indented, so that no viewer of Markdown takes somebody else's words for links or HTML.
    fill("README.md", "@task@\n", (assignment.title() + "\n\n" + assignment.task()).indent(4));
    put(Edition.FILE, assignment.editionText());
    files.put(
        Assignment.PLACE_IN_COPY, Jars.zip(assignment.classFiles(), Deflater.DEFAULT_COMPRESSION));
    code.sources().forEach((file, text) -> put(placeOf(file), text));
    code.tests().forEach((file, bytes) -> files.put("src/test/" + file, bytes));
    code.assets()
        .forEach(
            (file, bytes) -> {
              // Maven and an IDE look for a console program's data beside pom.xml.
              boolean isData =
                  assignment.isConsole() && file.matches("[^/]+\\.(txt|dat|in|[ct]sv|json)");
              files.put(isData ? file : placeOf(file), bytes);
            });
  }

  private static String mainClassOf(Assignment assignment, Assignment.Code code) {
    if (!assignment.isConsole()) {
      return "game.Sketch";
    }
    return code.sources().keySet().stream()
        .filter(file -> code.sources().get(file).contains("void main("))
        .map(file -> file.replace(".java", "").replace('/', '.'))
        .min(Comparator.comparing(type -> !type.matches("(.*\\.)?Main")))
        .orElse("Main");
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
