package arcade.web.compiler.javac;

import arcade.web.compiler.PartFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Javac's libraries. The whole JDK is one module named java.base, and Processing is beside it. */
final class SignatureFileManager implements JavaFileManager {
  /** Any location will do that javac has no other use for, in a compilation with modules. */
  private static final Location JAVA_BASE = StandardLocation.PLATFORM_CLASS_PATH;

  private static final URI NOWHERE = URI.create("memory:/");

  private final Map<String, List<JavaFileObject>> packages = new HashMap<>();

  private static final class Signature extends SimpleJavaFileObject {
    private final String name;
    private byte[] bytes;

    Signature(String name) {
      super(NOWHERE, Kind.CLASS);
      this.name = name;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public InputStream openInputStream() {
      bytes = bytes == null ? PartFiles.file(name) : bytes;
      return new ByteArrayInputStream(bytes);
    }
  }

  SignatureFileManager(String[] files) {
    for (String name : files) {
      if (name.endsWith(Kind.CLASS.extension) && name.contains("/")) {
        String pack = name.substring(0, name.lastIndexOf('/')).replace('/', '.');
        packages.computeIfAbsent(pack, it -> new ArrayList<>()).add(new Signature(name));
      }
    }
  }

  @Override
  public Iterable<Set<Location>> listLocationsForModules(Location place) {
    return place == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(JAVA_BASE)) : List.of();
  }

  @Override
  public String inferModuleName(Location place) {
    return "java.base";
  }

  @Override
  public boolean hasLocation(Location place) {
    return place == JAVA_BASE
        || place == StandardLocation.SYSTEM_MODULES
        || place == StandardLocation.CLASS_PATH
        || place == StandardLocation.SOURCE_PATH;
  }

  @Override
  public Iterable<JavaFileObject> list(Location place, String pack, Set<Kind> kinds, boolean deep) {
    Location home = pack.startsWith("processing") ? StandardLocation.CLASS_PATH : JAVA_BASE;
    return place == home ? packages.getOrDefault(pack, List.of()) : List.of();
  }

  @Override
  public String inferBinaryName(Location place, JavaFileObject file) {
    return file.getName().substring(0, file.getName().lastIndexOf('.')).replace('/', '.');
  }

  @Override
  public JavaFileObject getJavaFileForInput(Location place, String type, Kind kind) {
    boolean exists = place == JAVA_BASE && kind == Kind.CLASS && type.equals("module-info");
    return exists ? new Signature("module-info.class") : null;
  }

  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    return one.getName().equals(other.getName());
  }

  @Override
  public boolean contains(Location place, FileObject file) {
    return true;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location place, String type, Kind kind, FileObject by) {
    return null;
  }

  @Override
  public FileObject getFileForInput(Location place, String pack, String name) {
    return null;
  }

  @Override
  public FileObject getFileForOutput(Location place, String pack, String name, FileObject by) {
    return null;
  }

  @Override
  public ClassLoader getClassLoader(Location place) {
    return null;
  }

  @Override
  public boolean handleOption(String option, Iterator<String> rest) {
    return false;
  }

  @Override
  public int isSupportedOption(String option) {
    return -1;
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
