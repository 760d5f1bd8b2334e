package arcade.workbench.marking.jdk;

import java.nio.charset.Charset;

/** The few methods that the marking needs of classes that TeaVM lacks, or cannot translate. */
public final class SmallStandIns {
  private SmallStandIns() {}

  /** ReentrantLock, for CSVPrinter. A worker has one thread. */
  public static final class UnneededLock {
    public void lock() {}

    public void unlock() {}
  }

  /** HexFormat, for Fingerprint. */
  public static final class HexDigits {
    public static HexDigits of() {
      return new HexDigits();
    }

    public String formatHex(byte[] bytes) {
      StringBuilder digits = new StringBuilder();
      for (byte value : bytes) {
        digits.append(Integer.toHexString(value & 0xff | 0x100).substring(1));
      }
      return digits.toString();
    }
  }

  /** Charsets, of Commons IO, whose own has a table that needs more than TeaVM has. */
  public static final class CharsetDefaults {
    private CharsetDefaults() {}

    public static Charset toCharset(Charset charset) {
      return toCharset(charset, Charset.defaultCharset());
    }

    public static Charset toCharset(Charset charset, Charset usual) {
      return charset == null ? usual : charset;
    }

    public static Charset toCharset(String name, Charset usual) {
      return name == null ? usual : Charset.forName(name);
    }
  }
}
