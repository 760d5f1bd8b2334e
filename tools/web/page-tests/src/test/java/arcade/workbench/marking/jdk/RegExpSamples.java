package arcade.workbench.marking.jdk;

import arcade.help.source.SourceText;
import arcade.marking.Marker;
import arcade.track.files.Jars;
import arcade.web.jdk.rewrite.ClassFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Each constant of the marking that looks like a regular expression, with what a JVM finds. */
public final class RegExpSamples {
  public static final List<String> TEXTS =
      List.of(
          "",
          "a\n",
          "one\r\ntwo\r\n",
          "müllerzoë_LATE_71_9004_Game-1.java",
          "Ana Li_55_assignsubmission_file_my-sea - Zoë (2).ZIP",
          "Période 3\u00a0old\u0085McKay’s\u2028e\u0301 v2",
          "x/src/main/java/game/Ufo.java.txt",
          "package a.b; /* é\n*/ class Größe extends Ünïcode { char c = '\\''; String s = \"a\\\"b\"; } // z",
          "\"\"\"\n text \"\"\" import static org.junit.X; void main( 1,000.5 \t;=1",
          "1.000,00",
          "<a:b>|?*\\ .\u0007/ ");

  /** The source and the flags are for RegExp. For each text, where the JVM finds it. */
  public record Sample(String java, String source, String flags, List<String> found) {}

  private RegExpSamples() {}

  public static List<Sample> all() throws IOException {
    List<byte[]> classes =
        new ArrayList<>(
            Jars.read(Jars.holding(Marker.class), "arcade/marking/.*\\.class").values());
    classes.add(ClassFiles.ofTools(SourceText.class.getName().replace('.', '/')));
    Set<String> constants = new TreeSet<>();
    for (byte[] file : classes) {
      for (MethodNode method : ClassFiles.read(file).methods) {
        for (AbstractInsnNode step : method.instructions) {
          if (step instanceof LdcInsnNode constant && constant.cst instanceof String text) {
            constants.add(text);
          }
        }
      }
    }
    return constants.stream()
        .filter(RegExpSamples::isPattern)
        .map(RegExpSamples::sampleOf)
        .toList();
  }

  private static boolean isPattern(String text) {
    try {
      Pattern.compile(text);
      return text.matches("(?s).*(\\\\.|\\(\\?|\\[.+]|\\.[*+]|.\\$).*");
    } catch (PatternSyntaxException isNot) {
      return false;
    }
  }

  private static Sample sampleOf(String java) {
    Pattern pattern = Pattern.compile(java);
    return new Sample(
        java,
        RegExpSyntax.sourceOf(java),
        RegExpSyntax.ignoresCase(java) ? "giv" : "gv",
        TEXTS.stream()
            .map(
                text ->
                    pattern
                        .matcher(text)
                        .results()
                        .map(it -> it.start() + "+" + it.group().length())
                        .collect(Collectors.joining(",")))
            .toList());
  }
}
