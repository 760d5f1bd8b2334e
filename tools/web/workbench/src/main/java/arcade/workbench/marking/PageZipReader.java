package arcade.workbench.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.marking.handin.FileNode;
import arcade.marking.handin.ZipReader.OpenZip;
import arcade.marking.handin.ZipReader.ZippedFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/**
 * Reads a zip as the JDK's ZipFile does, whose place it takes. TeaVM's needs a disk and has no
 * Zip64, and JSZip needs the whole zip in memory. The offsets are those of PKWARE's APPNOTE.TXT.
 */
final class PageZipReader {
  private static final int FILE_MARK = 0x04034b50;
  private static final int LISTED_MARK = 0x02014b50;
  private static final int END_MARK = 0x06054b50;
  private static final int END_64_MARK = 0x06064b50;
  private static final int LOCATOR_64_MARK = 0x07064b50;
  private static final int END_SIZE = 22;
  private static final long IS_IN_ZIP_64 = 0xffffffffL;

  /** The upper half of IBM437. */
  private static final String DOS_LETTERS =
      "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
          + "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

  private final SeekableBytes bytes;
  private long listStart;
  private long listEnd;
  private long latestTime;

  /** How many bytes of something else come before the zip. */
  private long prefix;

  private PageZipReader(SeekableBytes bytes) {
    this.bytes = bytes;
  }

  static OpenZip open(FileNode file, int mostFiles) throws IOException {
    PageZipReader zip = new PageZipReader(SeekableBytes.of(file));
    try {
      zip.findList();
      try {
        return new OpenZip(zip.files(mostFiles, false), () -> {});
      } catch (CharacterCodingException notUtf8) {
        return new OpenZip(zip.files(mostFiles, true), () -> {});
      }
    } catch (EOFException | CharacterCodingException | IndexOutOfBoundsException e) {
      throw new ZipException();
    }
  }

  /** When its newest file was changed, in the form that a zip has for that. */
  static long latestTimeIn(FileNode file) throws IOException {
    PageZipReader zip = new PageZipReader(SeekableBytes.of(file));
    zip.findList();
    zip.files(Integer.MAX_VALUE, true);
    return zip.latestTime;
  }

  private void findList() throws IOException {
    long from = Math.max(0, bytes.size - END_SIZE - 0xffff);
    ByteBuffer tail = read(from, (int) (bytes.size - from));
    for (int at = tail.limit() - END_SIZE; at >= 0; at--) {
      if (tail.getInt(at) == END_MARK) {
        placeList(from + at, unsigned(tail, at + 12), unsigned(tail, at + 16));
        boolean isLast = at + END_SIZE + tail.getChar(at + 20) == tail.limit();
        if (isLast || hasMark(listStart, LISTED_MARK) && hasMark(prefix, FILE_MARK)) {
          long end = hasMark(listEnd - 20, LOCATOR_64_MARK) ? read(listEnd - 12, 8).getLong() : -1;
          if (hasMark(end, END_64_MARK)) {
            placeList(end, read(end + 40, 8).getLong(), read(end + 48, 8).getLong());
          }
          require(prefix >= 0 && listStart <= listEnd);
          return;
        }
      }
    }
    throw new ZipException();
  }

  private void placeList(long end, long size, long offset) {
    listEnd = end;
    listStart = end - size;
    prefix = listStart - offset;
  }

  private List<ZippedFile> files(int most, boolean isDos) throws IOException {
    List<ZippedFile> files = new ArrayList<>();
    for (long at = listStart; at < listEnd && files.size() < most; ) {
      ByteBuffer head = read(at, 46);
      int flags = head.getChar(8);
      int method = head.getChar(10);
      boolean isEncrypted = (flags & 1) != 0;
      require(head.getInt(0) == LISTED_MARK && !isEncrypted);
      require(method == ZipEntry.STORED || method == ZipEntry.DEFLATED);
      ByteBuffer name = read(at + 46, head.getChar(28));
      ByteBuffer wide = zip64In(read(at + 46 + name.limit(), head.getChar(30)));
      at += 46 + name.limit() + head.getChar(30) + head.getChar(32);
      require(at <= listEnd);
      long size = widened(unsigned(head, 24), wide);
      long packedSize = widened(unsigned(head, 20), wide);
      long place = prefix + widened(unsigned(head, 42), wide);
      latestTime = Math.max(latestTime, unsigned(head, 12));
      boolean saysUtf8 = (flags & 0x800) != 0;
      files.add(
          new ZippedFile(
              isDos && !saysUtf8 ? dosText(name) : UTF_8.newDecoder().decode(name).toString(),
              size,
              unsigned(head, 16),
              () -> contentAt(place, packedSize, method)));
    }
    return files;
  }

  private InputStream contentAt(long place, long size, int method) throws IOException {
    require(hasMark(place, FILE_MARK));
    ByteBuffer head = read(place, 30);
    long start = place + 30 + head.getChar(26) + head.getChar(28);
    if (method == ZipEntry.STORED) {
      return bytes.between(start, start + size);
    }
    // An inflater with no header may ask for one more byte than it needs.
    InputStream packed = bytes.between(start, start + size + 1);
    return new InflaterInputStream(packed, new Inflater(true), (int) Math.min(size + 1, 1 << 16));
  }

  /** The values of the extra field for Zip64, or none. */
  private static ByteBuffer zip64In(ByteBuffer fields) {
    int at = 0;
    while (at + 4 <= fields.limit() && fields.getChar(at) != 1) {
      at += 4 + fields.getChar(at + 2);
    }
    return fields.position(Math.min(at + 4, fields.limit()));
  }

  private static long widened(long value, ByteBuffer wide) throws ZipException {
    long whole = value == IS_IN_ZIP_64 && wide.remaining() >= Long.BYTES ? wide.getLong() : value;
    require(whole >= 0);
    return whole;
  }

  private static String dosText(ByteBuffer name) {
    StringBuilder text = new StringBuilder();
    for (byte letter : name.array()) {
      text.append(letter >= 0 ? (char) letter : DOS_LETTERS.charAt(letter + 128));
    }
    return text.toString();
  }

  private boolean hasMark(long at, int mark) throws IOException {
    return at >= 0 && at <= bytes.size - 4 && read(at, 4).getInt() == mark;
  }

  private ByteBuffer read(long at, int count) throws IOException {
    byte[] read = SeekableBytes.read(bytes.between(at, bytes.size), count);
    return ByteBuffer.wrap(read).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static long unsigned(ByteBuffer bytes, int at) {
    return bytes.getInt(at) & 0xffffffffL;
  }

  private static void require(boolean isSound) throws ZipException {
    if (!isSound) {
      throw new ZipException();
    }
  }
}
