package arcade.exercises;

/** What a student's work may come to, when it is marked or opened in the workbench. */
public final class CopyLimits {
  public static final long MB = 1_000_000;
  public static final long LARGEST_ZIP = 50 * MB;
  public static final long MOST_UNPACKED = 200 * MB;
  public static final long MOST_SOURCE = 2 * MB;
  public static final int MOST_FILES = 10_000;
  public static final int MOST_FOLDERS_DEEP = 100;

  /** What systems, editors and builds leave about, in any case of letters. It is nobody's work. */
  public static final String JUNK =
      "\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini|target|node_modules";

  private CopyLimits() {}
}
