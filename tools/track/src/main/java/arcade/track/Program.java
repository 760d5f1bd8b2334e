package arcade.track;

import arcade.track.compile.CompileException;
import arcade.track.compile.CompiledJar;
import arcade.track.compile.SourceCompiler;
import arcade.track.files.ClassCache;
import arcade.track.files.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a LESSON word names: a lesson's game, or one of its steps. */
public record Program(Lesson lesson, Optional<Step> step) {
  /** Its name for people: lesson01-ufo, "lesson01-ufo step 2", or the folder name of a copy. */
  public String label() {
    return lesson.folder().getFileName() + step.map(it -> " step " + it.number()).orElse("");
  }

  /** The LESSON word of one of the track's programs: 3, 1.2 or starter. */
  public String word() {
    String name = lesson.folder().getFileName().toString();
    return (lesson.number().isPresent() ? Integer.toString(lesson.number().getAsInt()) : name)
        + step.map(it -> "." + it.number()).orElse("");
  }

  /** The class that extends PApplet. */
  public String className() {
    return step.map(Step::className).orElse("game.Sketch");
  }

  /** The source file of that class. */
  public Path sketchFile() {
    return step.map(Step::file).orElse(lesson.sourceFolder().resolve(Lesson.SKETCH_FILE));
  }

  /** A game's sources are all but the steps. A step's are its own file and those it imports. */
  public List<Path> sources() {
    Path steps = lesson.sourceFolder().resolve("steps");
    List<Path> shared =
        Sources.under(lesson.sourceFolder()).stream().filter(it -> !it.startsWith(steps)).toList();
    if (step.isEmpty()) {
      return shared;
    }
    String text = Sources.read(sketchFile());
    List<Path> sources = new ArrayList<>(List.of(sketchFile()));
    for (Path file : shared) {
      String type = nameOf(file).replaceFirst("\\.java$", "").replace('/', '.');
      if (Pattern.compile("import\\s+" + Pattern.quote(type) + "\\s*;").matcher(text).find()) {
        sources.add(file);
      }
    }
    return sources;
  }

  /** The text of each source, under a name such as game/Sketch.java. */
  public Map<String, String> texts() {
    Map<String, String> texts = new TreeMap<>();
    sources().forEach(file -> texts.put(nameOf(file), Sources.read(file)));
    return texts;
  }

  /** A source file's name within the lesson, such as game/Sketch.java. */
  public String nameOf(Path source) {
    return Folders.nameWithin(lesson.sourceFolder(), source);
  }

  /** Compiles the sources as they are now, and returns a jar of their classes, without assets. */
  public Path compile() throws IOException {
    return build().jar();
  }

  /** The same, with the warnings. Errors are a {@link CompileException}. */
  public CompiledJar build() throws IOException {
    return new SourceCompiler(ClassCache.forThisUser()).compile(this);
  }
}
