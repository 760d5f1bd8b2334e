package arcade.workbench.marking;

import arcade.exercises.CopyLimits;
import arcade.marking.handin.FileNode;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** A file that can be read from any place. Only a window of a large one is in memory. */
final class SeekableBytes {
  /** Each read of a Blob is a call to another process. */
  private static final int WINDOW = 1 << 20;

  final long size;
  private final Blob blob;
  private byte[] window = {};
  private long windowStart;

  SeekableBytes(Blob blob) {
    this.blob = blob;
    size = (long) blob.size();
  }

  private SeekableBytes(byte[] all) {
    blob = null;
    size = all.length;
    window = all;
  }

  /** A file in a zip is unpacked, as only then can it be read from any place. */
  static SeekableBytes of(FileNode file) throws IOException {
    if (file instanceof DroppedNode dropped) {
      return dropped.bytes();
    }
    try (InputStream bytes = file.open()) {
      if (file.size() <= CopyLimits.LARGEST_ZIP) {
        return new SeekableBytes(read(bytes, (int) file.size()));
      }
      Blob all = Blob.of("", "");
      for (long left = file.size(); left > 0; left -= 16 * WINDOW) {
        all = all.plus(read(bytes, (int) Math.min(left, 16 * WINDOW)));
      }
      return new SeekableBytes(all);
    }
  }

  /** Exactly so many bytes. TeaVM's readNBytes copies them twice, or else never returns. */
  static byte[] read(InputStream bytes, int count) throws IOException {
    byte[] all = new byte[count];
    for (int at = 0; at < count; ) {
      int read = bytes.read(all, at, count - at);
      if (read < 0) {
        throw new EOFException();
      }
      at += read;
    }
    return all;
  }

  /** The bytes from one place up to another, or to the end if that comes first. */
  InputStream between(long from, long to) {
    return new InputStream() {
      private long at = from;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] into, int offset, int most) throws IOException {
        long left = Math.min(to, size) - at;
        if (most == 0 || left <= 0) {
          return most == 0 ? 0 : -1;
        }
        int place = placeInWindow(at);
        int count = (int) Math.min(left, Math.min(most, window.length - place));
        System.arraycopy(window, place, into, offset, count);
        at += count;
        return count;
      }
    };
  }

  private int placeInWindow(long at) throws IOException {
    if (at < windowStart || at >= windowStart + window.length) {
      byte[] read = blob.read(at - at % WINDOW, at - at % WINDOW + WINDOW);
      if (read == null) {
        throw new IOException("A file has been changed or moved since it was dropped.");
      }
      window = read;
      windowStart = at - at % WINDOW;
    }
    return (int) (at - windowStart);
  }
}
