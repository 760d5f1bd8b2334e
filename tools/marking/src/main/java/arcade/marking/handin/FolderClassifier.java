package arcade.marking.handin;

import java.util.List;
import java.util.regex.Pattern;

/** Tells a folder of students from one student's folder of attempts, by the names in it. */
final class FolderClassifier {
  /** Words for a folder of work, which are no person's name. */
  private static final Pattern WORK =
      words(
          "my|mine|old|older|new|newer|latest|first|second|third|backup|copy|of|final|draft|v|version"
              + "|try|attempt|work|done|solved|real|src|main|java|game|lesson|exercises?|project"
              + "|homework|arcade|shooter|folder|files|docs|notes|pictures|images|screenshots"
              + "|sounds|assets|data|resources|bin|out|lib|test|\\p{L}");

  private static final Pattern CLASS =
      words(
          "class|period|year|group|section|students|submissions|hand-?ins|downloads?|assignment"
              + "|homework|lesson|all|inbox|submitted");

  /** Such as 10b or CS101. */
  private static final Pattern CODE =
      Pattern.compile("\\d{1,2}\\p{L}{1,2}|\\p{L}{2,4}[ -]?\\d{1,3}");

  private FolderClassifier() {}

  /** Three names make a class. Two do only with capitals, or in a folder that is named like one. */
  static boolean areAClass(String folder, List<FileNode> nodes) {
    List<String> people = peopleIn(nodes);
    boolean capitals = people.stream().noneMatch(it -> Character.isLowerCase(it.charAt(0)));
    boolean named = CLASS.matcher(folder).find() || CODE.matcher(folder).matches();
    return people.size() > 2 || people.size() == 2 && (capitals || named);
  }

  /** Such as Period 3 or class-b, with no room for a student's name. */
  static boolean isOnlyAClass(String folder) {
    return CLASS.matcher(folder).find()
        && !couldBeAPerson(CLASS.matcher(folder).replaceAll("").replaceAll("\\d", " "));
  }

  /** Google Drive numbers the second my-lesson3.zip "(1)". With a space, a browser may have. */
  static boolean areNumberedByDrive(String folder, List<FileNode> zips) {
    String number = isLikeAName(folder) ? "[^ ]\\(\\d+\\)" : "\\(\\d+\\)";
    return zips.stream().anyMatch(it -> it.name().matches("(?is).*" + number + "\\.zip"));
  }

  /** Such as my-sea or "Lesson 3", which says what the work is and not whose. */
  static boolean isAProject(String name) {
    return name.matches("my-\\S+|" + AllWorkFile.NAME + "( ?\\(\\d+\\))?")
        || !couldBeAPerson(name) && name.matches("(?s).*\\p{L}{2}.*");
  }

  static boolean isLikeAName(String folder) {
    return folder.matches("\\p{Lu}\\D+") && !CLASS.matcher(folder).find() && couldBeAPerson(folder);
  }

  static boolean couldBeAPerson(String name) {
    return personIn(name).matches(".*\\p{L}.*|\\d{4,}");
  }

  /** A few stray sources among the students do not make a class into a game. */
  static boolean areOneGame(List<FileNode> nodes) {
    List<String> names = nodes.stream().map(FileNode::name).toList();
    if (names.contains("pom.xml")
        && names.stream().anyMatch(it -> it.matches("src|lesson\\d\\d-.+"))) {
      return true;
    }
    if (names.contains(AllWorkFile.INDEX)
        && List.of(AllWorkFile.PROJECTS).containsAll(peopleIn(nodes))) {
      return true;
    }
    boolean hasSources =
        nodes.stream().anyMatch(it -> it.isJava() && SubmissionName.of(it).isEmpty())
            || names.stream().anyMatch(it -> it.matches("src|main|java"));
    return hasSources && peopleIn(nodes).size() < 2;
  }

  private static List<String> peopleIn(List<FileNode> nodes) {
    return nodes.stream()
        .filter(FileNode::mayHoldCode)
        .flatMap(node -> SubmissionName.of(node).stream())
        .map(label -> label.student().name())
        .filter(FolderClassifier::couldBeAPerson)
        .map(FolderClassifier::personIn)
        .distinct()
        .toList();
  }

  /** What is left without the words for work, as in Ana-shooter. */
  private static String personIn(String name) {
    return WORK.matcher(name).replaceAll("").replaceAll("[^\\p{L}\\d]", "");
  }

  private static Pattern words(String choices) {
    return Pattern.compile("(?i)(?<!\\p{L})(" + choices + ")(?!\\p{L})");
  }
}
