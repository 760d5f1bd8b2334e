package arcade.web.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** The forms in which a script or other bytes travel to a page. */
final class Packing {
  private Packing() {}

  /** The file that holds a game's script. */
  static String scriptFile(String script) {
    return "/*! Contains Processing core (LGPL 2.1) and parts of TeaVM: see licences.txt. */\n"
        + providing(script);
  }

  static String providing(String value) {
    return "document.currentScript.provides = " + value + ";\n";
  }

  /** The bytes, zipped, in Base64. */
  static String packed(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream zip = new GZIPOutputStream(packed)) {
      zip.write(bytes);
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }
}
