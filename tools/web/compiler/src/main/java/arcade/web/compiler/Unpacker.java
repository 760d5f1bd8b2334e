package arcade.web.compiler;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;
import org.tukaani.xz.LZMAInputStream;

/**
 * Unpacks a part in its worker, as a script. No browser reads LZMA, which beats gzip by a third.
 */
public final class Unpacker {
  private Unpacker() {}

  public static void main(String[] args) throws IOException {
    try (DataInputStream in =
        new DataInputStream(
            new LZMAInputStream(new ByteArrayInputStream(packed().copyToJavaArray())))) {
      byte[] all = new byte[in.readInt()];
      in.readFully(all);
      giveBack(Int8Array.fromJavaArray(all));
    }
  }

  @JSBody(script = "return arcadeHost.packed;")
  private static native Int8Array packed();

  @JSBody(params = "all", script = "arcadeHost.unpacked = all;")
  private static native void giveBack(Int8Array all);
}
