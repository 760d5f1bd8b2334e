package arcade.web.jdk.support;

import arcade.web.runtime.ScriptHost;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.teavm.runtime.fs.VirtualFile;
import org.teavm.runtime.fs.VirtualFileAccessor;
import org.teavm.runtime.fs.VirtualFileSystem;

/** A name among the project's files, as TeaVM's File and Files need it. It need not exist. */
public final class PageFile implements VirtualFile {
  private final ScriptHost.Files files = ScriptHost.get().getFiles();
  private final String path;

  public PageFile(String path) {
    this.path = path;
  }

  @Override
  public String getName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  public boolean isDirectory() {
    return files.list(path) != null;
  }

  @Override
  public boolean isFile() {
    return files.read(path) != null;
  }

  @Override
  public String[] listFiles() {
    return files.list(path);
  }

  @Override
  public VirtualFileAccessor createAccessor(boolean readable, boolean writable, boolean append) {
    if (writable && !append) {
      files.create(path);
    }
    return new OpenFile(path, append);
  }

  @Override
  public boolean createFile(String name) throws IOException {
    if (!files.create(path + "/" + name)) {
      throw new NoSuchFileException(path + "/" + name);
    }
    return true;
  }

  @Override
  public boolean createDirectory(String name) {
    return files.makeFolder(path + "/" + name);
  }

  @Override
  public boolean delete() {
    return files.remove(path);
  }

  /** Moves a file into this folder. A folder cannot be moved. */
  @Override
  public boolean adopt(VirtualFile file, String name) {
    return files.move(((PageFile) file).path, path + "/" + name);
  }

  @Override
  public boolean canRead() {
    return exists();
  }

  @Override
  public boolean canWrite() {
    return exists();
  }

  /** A page keeps no times, which would differ in a replay. */
  @Override
  public long lastModified() {
    return 0;
  }

  @Override
  public boolean setLastModified(long time) {
    return false;
  }

  @Override
  public boolean setReadOnly(boolean readOnly) {
    return false;
  }

  @Override
  public int length() {
    return isFile() ? files.read(path).getLength() : 0;
  }

  /** It takes the place of TeaVM's own, which is empty at the start of every run. */
  public static final class ProjectFileSystem implements VirtualFileSystem {
    @Override
    public String getUserDir() {
      return ScriptHost.Files.FOLDER;
    }

    @Override
    public VirtualFile getFile(String path) {
      return new PageFile(path);
    }

    @Override
    public boolean isWindows() {
      return false;
    }

    @Override
    public String canonicalize(String path) {
      return path;
    }

    @Override
    public String[] getRoots() {
      return new String[] {"/"};
    }
  }
}
