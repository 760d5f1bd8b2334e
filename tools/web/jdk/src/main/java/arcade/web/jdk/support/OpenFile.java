package arcade.web.jdk.support;

import arcade.web.runtime.ScriptHost;
import java.io.FileNotFoundException;
import java.io.IOException;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.runtime.fs.VirtualFileAccessor;

/** A place in one of the project's files. As on a JVM, it buffers nothing. */
public final class OpenFile implements VirtualFileAccessor {
  private final ScriptHost.Files files = ScriptHost.get().getFiles();
  private final String path;
  private boolean appends;
  private int position;

  /** The file as it was last seen, which can still be read after it is deleted. */
  private Int8Array bytes;

  OpenFile(String path, boolean appends) {
    this.path = path;
    this.appends = appends;
    bytes = files.read(path);
  }

  public static OpenFile toRead(String path) throws FileNotFoundException {
    OpenFile file = new OpenFile(path, false);
    if (file.bytes == null) {
      throw file.notFound();
    }
    return file;
  }

  public static OpenFile toWrite(String path, boolean appends) throws FileNotFoundException {
    OpenFile file = new OpenFile(path, appends);
    if (!(appends && file.bytes != null) && !file.files.create(path)) {
      throw file.notFound();
    }
    return file;
  }

  @Override
  public int read(byte[] into, int offset, int most) {
    int count = Math.max(0, Math.min(most, size() - position));
    for (int i = 0; i < count; i++) {
      into[offset + i] = bytes.get(position++);
    }
    return count;
  }

  @Override
  public void write(byte[] from, int offset, int count) throws IOException {
    Int8Array part = new Int8Array(count);
    for (int i = 0; i < count; i++) {
      part.set(i, from[offset + i]);
    }
    position = appends ? size() : position;
    if (count > 0 && !files.write(path, position, part)) {
      throw new IOException("File too large");
    }
    position += count;
  }

  @Override
  public int tell() {
    return position;
  }

  @Override
  public void seek(int target) {
    position = target;
    appends = false;
  }

  @Override
  public void skip(int count) {
    position += count;
  }

  @Override
  public int size() {
    Int8Array now = files.read(path);
    bytes = now == null ? bytes : now;
    return bytes == null ? 0 : bytes.getLength();
  }

  /** Only RandomAccessFile would ask, and a page refuses that. */
  @Override
  public void resize(int size) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {}

  @Override
  public void flush() {}

  private FileNotFoundException notFound() {
    boolean isFolder = !path.isEmpty() && files.list(path) != null;
    return new FileNotFoundException(
        path + (isFolder ? " (Is a directory)" : " (No such file or directory)"));
  }
}
