package arcade.web.compiler.export;

import java.util.SortedMap;

/** What patches.txt sends Commons Compress to. */
public final class ExportPatches {
  private ExportPatches() {}

  public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, V> map) {
    return map;
  }
}
