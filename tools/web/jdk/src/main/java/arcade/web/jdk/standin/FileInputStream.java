package arcade.web.jdk.standin;

import arcade.web.runtime.ScriptHost;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.util.Arrays;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * A page cannot open the reader's files, but a check may give a game one as an argument. TeaVM's
 * own class would bring a file system along.
 */
public final class FileInputStream extends ByteArrayInputStream {
  public FileInputStream(String name) throws FileNotFoundException {
    super(bytesOf(name));
  }

  private static byte[] bytesOf(String name) throws FileNotFoundException {
    ScriptHost page = ScriptHost.get();
    String[] args = page.getArgs();
    Int8Array file = args != null && Arrays.asList(args).contains(name) ? page.file(name) : null;
    if (file == null) {
      throw new FileNotFoundException(name + " (a game in a page cannot open files)");
    }
    return file.copyToJavaArray();
  }
}
