package arcade.web.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleBundlerTest {
  private static String link(String main) {
    Map<String, String> modules =
        Map.of(
            "app/main.js", main,
            "app/back.js", "import \"./main.js\";",
            "app/parts/one.js", "import { two } from \"../two.js\";\nexport const one = two - 1;",
            "app/two.js", "export const two = 2;\nconst hidden = 3;");
    return new ModuleBundler(modules).script("app/main.js");
  }

  @Test
  void eachModuleComesOnceAndBeforeThoseThatImportIt() {
    String script =
        link("import { one } from \"./parts/one.js\";\nimport { two } from \"./two.js\";\nend();");
    assertTrue(script.matches("(?s).*two = 2.*one = two - 1.*end\\(\\).*"), script);
    assertEquals(script.indexOf("two = 2"), script.lastIndexOf("two = 2"));
  }

  @Test
  void codeAfterACommentStays() {
    String script = link("/**\n * Gone.\n */\n/** @type {A} */ (a).first();\n// Gone.\nlast();");
    assertTrue(script.contains("(a).first();\nlast();"), script);
    assertFalse(script.contains("Gone"), script);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "import { hidden } from \"./two.js\"; | imports hidden, which ./two.js does not export",
        "import { a } from \"./none.js\";     | imports app/none.js, which does not exist",
        "import \"./back.js\";                | > app/back.js imports app/main.js, which closes a circle",
        "import * as all from \"./two.js\";   | has a line that cannot be linked: import * as all from \"./two.js\";",
        "export let count = 0;                | has a line that cannot be linked: export let count = 0;"
      })
  void whatCannotBeLinkedFailsTheBuild(String line, String problem) {
    Exception thrown = assertThrows(IllegalStateException.class, () -> link(line));
    assertEquals("app/main.js " + problem, thrown.getMessage());
  }
}
