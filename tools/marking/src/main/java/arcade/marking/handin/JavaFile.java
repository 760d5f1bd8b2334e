package arcade.marking.handin;

import arcade.track.Lesson;
import arcade.track.Sources;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A source, and the facts that patterns can find in it, whether or not it compiles.
 *
 * @param types the classes and the like that it declares, in order
 * @param mentions the words in its code that start with a capital
 * @param lines as {@link #linesOf} gives them
 */
record JavaFile(
    String text,
    String packageName,
    List<String> types,
    Set<String> mentions,
    Set<String> lines,
    boolean isTest) {
  private static final Pattern NOT_CODE =
      Pattern.compile(
          "//[^\r\n]*|(?s:/\\*.*?(?:\\*/|\\z))|(?s:\"\"\".*?(?:\"\"\"|\\z))"
              + "|\"(?:[^\"\\\\\r\n]|\\\\.)*+\"?|'(?:[^'\\\\]|\\\\.)'");
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([\\w.]{1,200})\\s*;");
  private static final Pattern TYPE =
      Pattern.compile("(?U)\\b(?:class|interface|enum|record)\\s+(\\p{L}\\w{0,100})");
  private static final Pattern NAME = Pattern.compile("(?U)\\b\\p{Lu}\\w*");
  private static final Pattern SPACING = Pattern.compile("[\\s{}]+");
  private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+[mM]ain\\s*\\(");
  private static final Pattern JUNIT = Pattern.compile("\\bimport\\s+(static\\s+)?org\\.junit");

  static JavaFile read(FileNode node) throws IOException {
    return of(Sources.read(node.open()));
  }

  static JavaFile of(String text) {
    String code = NOT_CODE.matcher(text).replaceAll(" ");
    Matcher declared = PACKAGE.matcher(code);
    return new JavaFile(
        text,
        declared.find() ? declared.group(1) : "",
        TYPE.matcher(code).results().map(it -> it.group(1)).toList(),
        NAME.matcher(code).results().map(MatchResult::group).collect(Collectors.toSet()),
        linesOf(text),
        JUNIT.matcher(code).find());
  }

  static String baseName(String fileName) {
    return fileName.replaceFirst("(?i)(\\.java)+(\\.txt)?$", "");
  }

  /** Does it belong beside Sketch.java? A forgotten package line is for the compiler to find. */
  boolean isInGame() {
    return packageName.isEmpty() || packageName.equals("game");
  }

  boolean hasMain() {
    return MAIN.matcher(NOT_CODE.matcher(text).replaceAll(" ")).find();
  }

  boolean isOfAGame() {
    return types.contains("Sketch") || Lesson.usesProcessing(text);
  }

  /** Its package as a path, such as school/shapes/, or "". */
  String packageFolder() {
    return packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
  }

  /** The same source in the package game, with every line where it was. */
  JavaFile movedToGame() {
    String moved = text.replaceFirst("\\bpackage\\s+" + Pattern.quote(packageName) + "\\s*;", "");
    return of("package game; " + moved);
  }

  /** A word processor's file, a web page or the like, under the name of a source. */
  boolean isNotText() {
    return text.startsWith("{\\rtf") || text.startsWith("<") || text.contains("\0");
  }

  /** The name that it ought to have, such as Ufo for "Ufo (1)", among files with these names. */
  String properName(String name, Set<String> neighbours) {
    if (types.isEmpty() || types.contains(name)) {
      return name;
    }
    String first = types.get(0);
    boolean isRenamed =
        !name.matches("(?U)\\w+")
            || name.toLowerCase(Locale.ROOT).contains(first.toLowerCase(Locale.ROOT))
            || neighbours.contains(first);
    return isRenamed ? first : name;
  }

  boolean equalsIgnoringSpaces(JavaFile other) {
    return text.replaceAll("\\s", "").equals(other.text.replaceAll("\\s", ""));
  }

  /** A text's lines of code, with no spaces, so that an editor's tidying changes none. */
  static Set<String> linesOf(String text) {
    return text.lines()
        .map(line -> SPACING.matcher(line).replaceAll(""))
        .filter(line -> !line.isEmpty() && "/*".indexOf(line.charAt(0)) < 0)
        .collect(Collectors.toSet());
  }
}
