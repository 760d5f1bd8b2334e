package arcade.web.jdk.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.web.jdk.PageLibrary;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No stand-in outlives its reason. */
class StandInsTest {
  @Test
  void thoseThatTeaVmHasAreJustThoseWithAReason() {
    Set<String> inTeaVm =
        Stream.of(StandIns.EVERYWHERE, StandIns.IN_PROCESSING)
            .flatMap(swaps -> swaps.keySet().stream())
            .filter(name -> ClassFiles.ofTools(PageLibrary.teaVmName(name)) != null)
            .collect(Collectors.toSet());
    assertEquals(StandIns.REASONS.keySet(), inTeaVm, "Delete the stand-in, or say why it is kept");
  }

  @Test
  void processingStillUsesThoseThatAreForItAlone() {
    String classes =
        Stream.of("PApplet", "PGraphics")
            .map(name -> ClassFiles.ofTools("processing/core/" + name))
            .map(file -> new String(file, StandardCharsets.ISO_8859_1))
            .collect(Collectors.joining());
    StandIns.IN_PROCESSING.keySet().forEach(name -> assertTrue(classes.contains(name), name));
  }
}
