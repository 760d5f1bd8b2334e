package arcade.web.translator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import arcade.track.Lesson;
import arcade.track.compile.CompileException;
import arcade.web.export.Player;
import arcade.web.export.PlayerFixture;
import arcade.web.jdk.Refusals;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;
import processing.core.PApplet;

/** What cannot work in a page is refused when the page is made. */
class MissingFeaturesTest {
  /** Public, but not in Processing's reference: they are for its own windows and renderers. */
  private static final String INTERNAL =
      "arraycopy|check\\w+|createInputRaw|\\w+Path|debug|die|dispose|edge|end(Raw|Record)|exit\\w+"
          + "|flush|frameMoved|get(Extension|Graphics|Surface)|handleDraw|hideMenuBar|insertFrame"
          + "|main|orientation|pause|post\\w+|resume|runSketch|selectCallback|setSize|show\\w+"
          + "|sketch\\w+|start|stop|style|url\\w+|window(Moved|Resized)";

  @Test
  void everyFunctionIsComparedWithTheDesktopOrRefused() {
    String compared =
        Stream.of("Sampler", "Rest", "Typing", "Features")
            .map(name -> Player.text(name + ".java.txt"))
            .collect(Collectors.joining());
    Refusals refusals = new Refusals();
    Set<String> left =
        Stream.of(PApplet.class.getDeclaredMethods())
            .filter(it -> Modifier.isPublic(it.getModifiers()))
            .filter(it -> refusals.adviceFor(callOf(it)).isEmpty())
            .map(Method::getName)
            .filter(name -> !name.matches(INTERNAL))
            .filter(name -> !compared.matches("(?s).*[^.\\w]" + name + "\\(.*"))
            .collect(Collectors.toSet());
    assertEquals(Set.of(), left);
  }

  @Test
  void namesEachCallWithItsLineAndWhatToUse() throws IOException {
    String sketch =
        """
        package game;
        public class Sketch extends processing.core.PApplet {
          public void settings() { size(9, 9, P3D); }
          public void draw() { box(5); }
          public void keyPressed() { new Thread(this::redraw).start(); }
          public void keyTyped() { loadXML("a.xml"); }
          public void keyReleased() { loadStrings(new java.io.File("best.txt")); }
          public void mouseMoved() { javax.swing.JOptionPane.showInputDialog("Name?"); }
          public void mouseDragged() { saveFrame(); }
          public void mousePressed() { new java.util.concurrent.Phaser(); }
          java.util.function.Consumer<javax.sound.sampled.Line> shut = javax.sound.sampled.Line::close;
          public void mouseExited() { blendMode(SUBTRACT); }
          public void mouseEntered() { try { new java.io.RandomAccessFile("a", "r"); } catch (Exception e) {} }
          public void mouseClicked() { System.out.printf("%d %.3g", 1, 2.0); }
          public void mouseReleased() { text("%tH".formatted(0L), 0, 0); }
          public void setup() { text("5% health" + String.format("%d%%ahead", 5), 0, 0); }
          public void focusLost() { createGraphics(9, 9, P2D); }
          { loadStrings("https://example.org/a.txt"); }
          void neverCalled() { sphere(1); }
        }
        """;
    Lesson game = PlayerFixture.game("gaps", Map.of("game/Sketch.java", sketch));
    String report =
        assertThrows(CompileException.class, () -> Player.filesOf(game.programs())).getMessage();
    assertEquals(
        List.of(
            "3: asks for another renderer / Give only",
            "4: calls box(float) / A page",
            "5: calls start() / A page",
            "6: calls loadXML(String) / Use loadStrings",
            "7: calls loadStrings(File) / A page",
            "8: calls showInputDialog(Object) / Draw it",
            "9: calls saveFrame() / A page",
            "10: uses java.util.concurrent.Phaser / Do without",
            "11: uses javax.sound.sampled.Line / Do without",
            "12: asks for a blendMode that a canvas lacks / Use DIFFERENCE",
            "13: calls new RandomAccessFile(String, String) / A page",
            "14: formats with %.3g / Use %f,",
            "15: formats with %t / Use %f,",
            "18: loads from the network / Put the"),
        Stream.of(report.split("\ngaps/src/main/java/game/Sketch.java:"))
            .skip(1)
            .map(gap -> gap.replaceFirst("\nHelp: (\\S+ \\S+).*", " / $1"))
            .toList());
  }

  private static String callOf(Method method) {
    return "processing/core/PApplet." + method.getName() + Type.getMethodDescriptor(method);
  }
}
