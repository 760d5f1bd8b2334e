package arcade.track.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JarUrlsTest {
  @ParameterizedTest
  @CsvSource({
    "file://server/share/my%20game/, ////server/share/my%20game/",
    "file:///C:/games/a.jar,         /C:/games/a.jar",
    "file:///home/wow!/a.jar,        /home/wow%21/a.jar"
  })
  void theWholePlaceIsInThePartThatAClassLoaderReads(URI place, String part) throws IOException {
    assertEquals(part, Jars.url(place).getFile());
  }
}
