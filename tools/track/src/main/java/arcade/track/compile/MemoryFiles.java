package arcade.track.compile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** One compilation's sources and classes. Only the libraries are on the disk. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  /** What javac has written, under names such as game/Alien.class. */
  final SortedMap<String, byte[]> classes = new TreeMap<>();

  /** By package. */
  private final Map<String, List<JavaFileObject>> sourcePath = new TreeMap<>();

  private final Map<String, List<JavaFileObject>> classPath = new TreeMap<>();

  /** A source, named as in game/Alien.java. */
  static final class Text extends SimpleJavaFileObject {
    private final String text;

    Text(String name, String text) {
      super(uriOf(name), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public String getName() {
      return super.getName().substring(1);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  /** A class from an earlier compilation, named as in game/Alien.class. */
  private static final class Earlier extends SimpleJavaFileObject {
    private final byte[] bytes;

    Earlier(String name, byte[] bytes) {
      super(uriOf(name), Kind.CLASS);
      this.bytes = bytes;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(bytes);
    }
  }

  /** Javac compiles only those of the optional sources that it finds it needs. */
  MemoryFiles(
      JavaFileManager libraries, Map<String, String> optional, Map<String, byte[]> earlier) {
    super(libraries);
    optional.forEach((name, text) -> add(sourcePath, name, new Text(name, text)));
    earlier.forEach((name, bytes) -> add(classPath, name, new Earlier(name, bytes)));
  }

  private static void add(
      Map<String, List<JavaFileObject>> path, String name, JavaFileObject file) {
    String pack = name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.');
    path.computeIfAbsent(pack, it -> new ArrayList<>()).add(file);
  }

  @Override
  public Iterable<JavaFileObject> list(Location place, String pack, Set<Kind> kinds, boolean deep)
      throws IOException {
    if (place == StandardLocation.SOURCE_PATH) {
      return sourcePath.getOrDefault(pack, List.of());
    }
    boolean own = place == StandardLocation.CLASS_PATH && classPath.containsKey(pack);
    return own ? classPath.get(pack) : super.list(place, pack, kinds, deep);
  }

  @Override
  public String inferBinaryName(Location place, JavaFileObject file) {
    if (file instanceof Text || file instanceof Earlier) {
      String name = file.toUri().getPath();
      return name.substring(1, name.lastIndexOf('.')).replace('/', '.');
    }
    return super.inferBinaryName(place, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location place, String type, Kind kind, FileObject of) {
    String name = type.replace('.', '/') + kind.extension;
    return new SimpleJavaFileObject(uriOf(name), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }

  /** The libraries stay open for the next compilation. */
  @Override
  public void close() {}

  private static URI uriOf(String name) {
    try {
      return new URI("memory", null, "/" + name, null);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
