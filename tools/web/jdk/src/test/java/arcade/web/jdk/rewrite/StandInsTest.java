package arcade.web.jdk.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import arcade.web.jdk.PageLibrary;
import java.io.IOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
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
  void teaVmStillLacksTheClassesThatAreAddedToItsPackages() throws IOException {
    Path sources = Path.of("src/main/java");
    try (Stream<Path> files = Files.walk(sources.resolve("org"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = sources.relativize(file).toString().replace('\\', '/');
        Enumeration<URL> copies =
            getClass().getClassLoader().getResources(name.replace(".java", ".class"));
        assertEquals(1, Collections.list(copies).size(), "TeaVM has this now, so delete " + name);
      }
    }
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
