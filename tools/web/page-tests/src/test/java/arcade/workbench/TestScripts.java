package arcade.workbench;

import arcade.help.SharedSentence;
import arcade.web.export.ModuleBundler;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.stream.Stream;

/** Scripts for the tests' own pages and workers. */
final class TestScripts {
  private TestScripts() {}

  static String ofGameHost() throws IOException {
    return exposing("#runtime/host/game-assets.js", "#runtime/host/game-script.js");
  }

  /** Makes the exports of some modules into globals, and adds bytesOf, which reads Base64. */
  static String exposing(String... modules) throws IOException {
    String[] all =
        Stream.concat(Stream.of(modules), Stream.of("#workbench/page/ui/sentences.js"))
            .toArray(String[]::new);
    return """
        Object.assign(self, %s);
        Object.assign(templates, %s);
        self.bytesOf = (base64) => Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
        """
        .formatted(
            new ModuleBundler(ScriptLibraries.modules()).script(all),
            new Gson().toJson(SharedSentence.templates()));
  }
}
