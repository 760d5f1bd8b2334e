package arcade.web.compiler;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Files that a worker holds, by name. The class of this name in worker.js implements this. */
public interface FileMap extends JSObject {
  String[] names();

  /** Null if there is none. */
  Int8Array get(String name);

  void put(String name, Int8Array bytes);

  static byte[] read(FileMap map, String name) {
    Int8Array bytes = map.get(name);
    return bytes == null ? null : bytes.copyToJavaArray();
  }

  /** Those in a folder such as "source/", named from there. */
  static Map<String, byte[]> readAll(FileMap map, String folder) {
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : map.names()) {
      if (name.startsWith(folder)) {
        files.put(name.substring(folder.length()), read(map, name));
      }
    }
    return files;
  }

  static String text(byte[] file) {
    return new String(file, StandardCharsets.UTF_8);
  }
}
