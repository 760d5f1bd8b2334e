package arcade.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.desktop.SketchCompiler;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FirstReleaseTest {
  private static final Path FILES = Path.of("src/test/resources/first-release");

  @Test
  void aRecordingGivesTheTraceThatItGaveThen() throws IOException {
    StringWriter trace = new StringWriter();
    Replay.run(
        SketchCompiler.code(Files.readString(FILES.resolve("members.txt"))),
        List.of(),
        RecordingFile.read(FILES.resolve("game.keys")).recording(),
        new TraceWriter(trace));
    assertEquals(Files.readString(FILES.resolve("game.trace")), trace.toString());
  }
}
