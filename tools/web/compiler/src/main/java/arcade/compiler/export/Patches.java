package arcade.compiler.export;

import java.nio.charset.CharsetEncoder;
import java.util.SortedMap;

/** What patches.txt sends Commons Compress to. */
public final class Patches {
  private Patches() {}

  public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, V> map) {
    return map;
  }

  /** TeaVM refuses every replacement, and UTF-8 needs none. */
  public static CharsetEncoder replaceWith(CharsetEncoder encoder, byte[] replacement) {
    return encoder;
  }
}
