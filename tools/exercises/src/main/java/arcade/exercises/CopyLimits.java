package arcade.exercises;

/** How large a student's work may be, when it is marked or opened in the workbench. */
public final class CopyLimits {
  public static final long MB = 1_000_000;
  public static final long LARGEST_ZIP = 50 * MB;
  public static final long MOST_UNPACKED = 200 * MB;
  public static final long MOST_SOURCE = 2 * MB;
  public static final int MOST_FILES = 10_000;
  public static final int MOST_FOLDERS_DEEP = 100;

  /** Names of what systems, editors and builds leave behind, to be matched in any letter case. */
  public static final String JUNK =
      "\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini|target|node_modules";

  private CopyLimits() {}
}
