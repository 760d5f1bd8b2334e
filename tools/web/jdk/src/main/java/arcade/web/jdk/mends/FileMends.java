package arcade.web.jdk.mends;

import arcade.web.jdk.support.OpenFile;
import arcade.web.jdk.support.PageFile;
import arcade.web.runtime.ScriptHost;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.List;
import org.teavm.runtime.fs.VirtualFile;
import org.teavm.runtime.fs.VirtualFileAccessor;
import org.teavm.runtime.fs.VirtualFileSystem;

/** Gives TeaVM's files the project's own, with the JVM's answers and words. */
final class FileMends {
  private FileMends() {}

  @Mends("org/teavm/runtime/fs/VirtualFileSystemProvider")
  abstract static class ProviderMend {
    static VirtualFileSystem create() {
      return new PageFile.ProjectFileSystem();
    }
  }

  @Mends("java/io/File")
  abstract static class FileMend {
    String path;

    public abstract boolean exists();

    public abstract FileMend getParentFile();

    /** No file has the empty name, and the root is outside the project. */
    VirtualFile findVirtualFile() {
      return new PageFile(path.isEmpty() ? "/" : path);
    }

    @Adds
    public Path toPath() {
      return Path.of(path);
    }

    public boolean createNewFile() throws IOException {
      boolean isNew = !exists();
      if (isNew && !ScriptHost.get().getFiles().create(path)) {
        throw new IOException("No such file or directory");
      }
      return isNew;
    }

    public boolean mkdir() {
      return ScriptHost.get().getFiles().makeFolder(path);
    }

    public boolean mkdirs() {
      if (getParentFile() != null) {
        getParentFile().mkdirs();
      }
      return mkdir();
    }
  }

  @Mends("java/io/FileInputStream")
  abstract static class FileInputStreamMend {
    FileInputStreamMend(VirtualFileAccessor file) {}

    public FileInputStreamMend(String name) throws FileNotFoundException {
      this(OpenFile.toRead(name));
    }

    public FileInputStreamMend(File file) throws FileNotFoundException {
      this(file.getPath());
    }

    public abstract int read(byte[] into, int offset, int most) throws IOException;

    /** TeaVM's gives a byte over 127 as a negative number. */
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }
  }

  @Mends("java/io/FileOutputStream")
  abstract static class FileOutputStreamMend {
    FileOutputStreamMend(VirtualFileAccessor file) {}

    public FileOutputStreamMend(File file, boolean append) throws FileNotFoundException {
      this(OpenFile.toWrite(file.getPath(), append));
    }

    /** TeaVM's throws once it is closed, and so a stream around it could not be closed. */
    public void flush() {}
  }

  @Mends("java/io/FileReader")
  abstract static class FileReaderMend extends InputStreamReader {
    @Adds
    public FileReaderMend(File file, Charset charset) throws IOException {
      super(new FileInputStream(file), charset);
    }

    @Adds
    public FileReaderMend(String name, Charset charset) throws IOException {
      super(new FileInputStream(name), charset);
    }
  }

  @Mends("java/io/FileWriter")
  abstract static class FileWriterMend extends OutputStreamWriter {
    @Adds
    public FileWriterMend(File file, Charset charset, boolean append) throws IOException {
      super(new FileOutputStream(file, append), charset);
    }

    @Adds
    public FileWriterMend(File file, Charset charset) throws IOException {
      this(file, charset, false);
    }

    @Adds
    public FileWriterMend(String name, Charset charset, boolean append) throws IOException {
      this(new File(name), charset, append);
    }

    @Adds
    public FileWriterMend(String name, Charset charset) throws IOException {
      this(name, charset, false);
    }
  }

  @Mends("java/nio/file/Files")
  abstract static class FilesMend {
    /** TeaVM's calls a method that it lacks. */
    public static String readString(Path file, Charset charset) throws IOException {
      return new String(Files.readAllBytes(file), charset);
    }

    public static String readString(Path file) throws IOException {
      return readString(file, StandardCharsets.UTF_8);
    }

    /** TeaVM's would link in streams. */
    public static List<String> readAllLines(Path file, Charset charset) throws IOException {
      List<String> lines = new ArrayList<>();
      BufferedReader reader = Files.newBufferedReader(file, charset);
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        lines.add(line);
      }
      return lines;
    }

    /** TeaVM's throws if the folder is there. */
    public static Path createDirectories(Path folder, FileAttribute<?>... ignored)
        throws IOException {
      if (Files.isRegularFile(folder)) {
        throw new FileAlreadyExistsException(folder.toString());
      }
      folder.toFile().mkdirs();
      return Files.isDirectory(folder) ? folder : Files.createDirectory(folder);
    }
  }

  @Mends("java/nio/file/impl/DefaultPath")
  abstract static class PathMend {
    String pathString;

    /** TeaVM's throws for a path that is not absolute. */
    @Wraps
    public PathMend normalize() {
      if (pathString.startsWith("/")) {
        return normalize();
      }
      List<String> names = new ArrayList<>();
      for (Path part : Path.of(pathString)) {
        String name = part.toString();
        if (name.equals("..") && !names.isEmpty() && !names.get(names.size() - 1).equals(name)) {
          names.remove(names.size() - 1);
        } else if (!name.equals(".")) {
          names.add(name);
        }
      }
      return (PathMend) Path.of(String.join("/", names));
    }

    /** TeaVM's puts a slash after an empty path, and after the root. */
    public Path resolve(Path other) {
      return other.isAbsolute() ? other : Path.of(pathString, other.toString());
    }
  }
}
