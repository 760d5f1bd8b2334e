package arcade.help.crashes;

/** Finds the faults of a picture or a WAV file that show without decoding it. */
final class DamagedFile {
  private static final int LOWEST_RATE = 4_000;
  private static final int HIGHEST_RATE = 192_000;

  // A WAV file is a header and then chunks, each of which starts with its name and its length.
  private static final int FIRST_CHUNK = 12;
  private static final int CHUNK_HEADER = 8;

  // The encodings of its samples. A file that says EXTENSIBLE names the real one further on.
  private static final int PCM = 1;
  private static final int FLOAT = 3;
  private static final int A_LAW = 6;
  private static final int MU_LAW = 7;
  private static final int EXTENSIBLE = 0xfffe;

  // A JPEG file is segments, each of which starts with 0xff, its kind and its length.
  private static final int BASELINE = 0xc0;
  private static final int PROGRESSIVE = 0xc2;
  private static final int SCAN = 0xda;

  private final String name;
  private final byte[] bytes;

  private DamagedFile(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  /** What is wrong and what to do, or "". A file of another kind inside is left to the decoder. */
  static String help(String name, byte[] bytes) {
    DamagedFile file = new DamagedFile(name, bytes);
    if (bytes.length == 0 || file.has("PNG", 1) && !file.hasAfter("IEND", 0)) {
      return CrashCause.CUT_SHORT.say(name);
    }
    return file.has("RIFF", 0) && file.has("WAVE", 8) ? file.helpForWav() : "";
  }

  /**
   * The same for a picture. It passes only what both Processing and a browser can read: a PNG, GIF
   * or JPEG under any of their endings, and a BMP under its own.
   *
   * @param ending in lower case, and "" if there is none
   */
  static String helpForPicture(String name, String ending, byte[] bytes) {
    DamagedFile file = new DamagedFile(name, bytes);
    boolean whole;
    if (!" png jpg jpeg gif bmp  ".contains(" " + ending + " ")) {
      return CrashCause.PICTURE_KIND.say(name);
    } else if (file.has("\u00ff\u00d8", 0)) {
      return file.helpForJpeg();
    } else if (bytes.length == 0 || file.has("PNG", 1)) {
      whole = file.hasAfter("IEND", 0);
    } else if (file.has("GIF8", 0)) {
      whole = file.hasAfter("\0;", Math.max(0, bytes.length - 256));
    } else if (file.has("BM", 0) && ending.equals("bmp")) {
      whole = bytes.length > 6 && file.number(2, 4) <= bytes.length;
    } else {
      return CrashCause.OTHER_INSIDE.say(name, MissingFile.editorOf(".png"));
    }
    return whole ? "" : CrashCause.CUT_SHORT.say(name);
  }

  private String helpForJpeg() {
    boolean readable = false;
    int at = 2;
    while (at + 9 < bytes.length && number(at + 1, 1) != SCAN) {
      long kind = number(at + 1, 1);
      if (kind >= BASELINE && kind <= PROGRESSIVE) {
        // These are the bits of a sample, and the number of channels.
        readable = bytes[at + 4] == 8 && (bytes[at + 9] == 1 || bytes[at + 9] == 3);
      }
      boolean padding = bytes[at] != -1 || kind == 0xff;
      at += padding ? 1 : 2 + (int) (number(at + 2, 1) << 8 | number(at + 3, 1));
    }
    if (!hasAfter("\u00ff\u00d9", at)) {
      return CrashCause.CUT_SHORT.say(name);
    }
    return readable ? "" : CrashCause.PRINT_JPEG.say(name);
  }

  private boolean hasAfter(String letters, int first) {
    int at = bytes.length;
    while (at >= first && !has(letters, at)) {
      at--;
    }
    return at >= first;
  }

  private String helpForWav() {
    int format = wholeChunk("fmt ", 16);
    if (format < 0 || wholeChunk("data", 1) < 0) {
      return CrashCause.CUT_SHORT.say(name);
    }
    long channels = number(format + 2, 2);
    long rate = number(format + 4, 4);
    if (!isPlayable(format)) {
      return CrashCause.COMPRESSED.say(name);
    }
    boolean usual = (channels == 1 || channels == 2) && rate >= LOWEST_RATE && rate <= HIGHEST_RATE;
    return usual ? "" : CrashCause.UNUSUAL_SOUND.say(name, (int) channels, (int) rate);
  }

  /** These are the samples that both Java and a page can turn into 16 bits. */
  private boolean isPlayable(int format) {
    long encoding = number(format, 2);
    long frameBytes = number(format + 12, 2);
    long bits = number(format + 14, 2);
    if (encoding == EXTENSIBLE && frameBytes > 0 && wholeChunk("fmt ", 26) >= 0) {
      encoding = number(format + 24, 2);
    }
    return encoding == PCM && bits > 0 && bits <= 32
        || encoding == FLOAT && (bits == 32 || bits == 64)
        || (encoding == A_LAW || encoding == MU_LAW) && bits == 8;
  }

  /** Where the contents of the first such chunk start, or -1 unless all of it is there. */
  private int wholeChunk(String chunk, int leastLength) {
    for (long start = FIRST_CHUNK + CHUNK_HEADER; start <= bytes.length; ) {
      long length = number((int) start - 4, 4);
      if (has(chunk, (int) start - CHUNK_HEADER)) {
        return length >= leastLength && start + length <= bytes.length ? (int) start : -1;
      }
      start += length + length % 2 + CHUNK_HEADER;
    }
    return -1;
  }

  private boolean has(String letters, int at) {
    for (int i = 0; i < letters.length(); i++) {
      if (at + i >= bytes.length || bytes[at + i] != (byte) letters.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Without a sign, and with its low byte first. */
  private long number(int at, int length) {
    return length == 0 ? 0 : bytes[at] & 0xff | number(at + 1, length - 1) << 8;
  }
}
