package arcade.marking.evidence;

import arcade.exercises.AnswerDiff;
import arcade.exercises.Exercises;
import arcade.help.source.SourceText;
import arcade.help.source.Token;
import arcade.marking.KnownCodeReader;
import arcade.marking.handin.Student;
import arcade.track.Lesson;
import arcade.track.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Makes hand-ins for one lesson, and finds the remarks on them. */
final class Answers {
  static final Track TRACK = Track.locate();
  private static final KnownCode BOOK =
      KnownCode.unpack(KnownCodeReader.read(TRACK, TRACK.lessons()).packed());

  final Exercises exercises;
  final Map<String, String> starter;
  final KnownCode known;
  private final Map<String, StatementReader> files = new HashMap<>();

  Answers(Lesson lesson) {
    exercises = new Exercises(lesson);
    starter = exercises.freshSources();
    known = BOOK.forLesson(lesson.name());
  }

  static Answers to(String lesson) {
    return new Answers(TRACK.resolve(lesson).lesson());
  }

  /** Such as "3/other". */
  AnswerDiff named(String name) {
    String[] parts = name.split("/");
    return AnswerDiff.read(exercises.named(parts[0]).folder().resolve(parts[1] + ".diff"));
  }

  Map<String, String> with(String... names) {
    return with(List.of(names).stream().map(this::named).toList());
  }

  Map<String, String> with(List<AnswerDiff> answers) {
    Map<String, String> sources = new TreeMap<>(starter);
    AnswerDiff.merge(starter, answers).forEach(it -> sources.put(it.name(), it.newText()));
    return sources;
  }

  StatementDiff diffOf(AnswerDiff answer) {
    return new StatementDiff(statementsOf(starter), statementsOf(with(List.of(answer))));
  }

  private List<Statement> statementsOf(Map<String, String> sources) {
    return KnownCode.ownFiles(sources).values().stream()
        .flatMap(it -> files.computeIfAbsent(it, StatementReader::new).statements().stream())
        .toList();
  }

  SubmittedCode code(Map<String, String> sources) {
    return new SubmittedCode(starter, sources, "");
  }

  /** The remarks on each of a class whose students are called A, B and so on. */
  List<List<String>> remarksOn(List<Map<String, String>> handIns) {
    ClassEvidence evidence = new ClassEvidence(known);
    List<Student> students = new ArrayList<>();
    for (Map<String, String> sources : handIns) {
      students.add(new Student(Character.toString('A' + students.size()), ""));
      evidence.add(students.get(students.size() - 1), code(sources));
    }
    return students.stream().map(it -> evidence.of(it).remarks()).toList();
  }

  /**
   * The same code with other names for all that the starter lacks and for every file, with other
   * comments, spacing and braces, and with each class's members in the opposite order.
   */
  Map<String, String> disguised(Map<String, String> sources) {
    Set<String> old = new HashSet<>();
    starter.values().forEach(it -> new SourceText("", it).tokens().forEach(t -> old.add(t.text())));
    Map<String, String> names = new HashMap<>();
    Map<String, String> disguised = new TreeMap<>(sources);
    sources.forEach(
        (file, text) -> {
          if (!text.equals(starter.get(file))) {
            List<String> words = new ArrayList<>();
            for (Token token : new SourceText("", text).tokens()) {
              boolean isNew = token.isName() && !old.contains(token.text());
              words.add(
                  isNew
                      ? names.computeIfAbsent(token.text(), it -> "n" + names.size())
                      : token.text());
            }
            disguised.remove(file);
            disguised.put("game/Z" + file.hashCode() + ".java", relaidOut(words));
          }
        });
    return disguised;
  }

  private static String relaidOut(List<String> words) {
    int start = words.indexOf("{") + 1;
    List<String> members = new ArrayList<>(List.of(""));
    int depth = 0;
    for (int i = start; i < words.size() - 1; i++) {
      String word = words.get(i);
      members.set(0, members.get(0) + word + " ");
      depth += word.equals("{") ? 1 : word.equals("}") ? -1 : 0;
      if (depth == 0 && word.matches("[;}]") && !words.get(i + 1).equals(";")) {
        members.add(0, "");
      }
    }
    return (String.join(" ", words.subList(0, start)) + String.join("\n// mine {\n", members) + "}")
        .replaceAll("(if \\([^{};]*\\) )\\{([^{};]*;) }", "$1\n\t$2")
        .replace("private ", "");
  }
}
