package arcade.marking.handin;

import arcade.exercises.CopyLimits;
import arcade.help.SharedSentence;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;

/** Opens zips, and zips in zips, which all share one set of limits. */
final class ZipOpener implements Closeable {
  private static final long MB = CopyLimits.MB;

  private final long largest;
  private final long mostUnpacked;
  private final int mostFiles;
  private final String cure;
  private String cureForDamage = "Ask for it again.";
  private final Deque<Closeable> opened = new ArrayDeque<>();
  private long unpacked;
  private int files;

  private ZipOpener(long largest, long mostUnpacked, int mostFiles, String cure) {
    this.largest = largest;
    this.mostUnpacked = mostUnpacked;
    this.mostFiles = mostFiles;
    this.cure = cure;
  }

  static ZipOpener ofAStudent() {
    return new ZipOpener(
        CopyLimits.LARGEST_ZIP,
        CopyLimits.MOST_UNPACKED,
        CopyLimits.MOST_FILES,
        "Ask for one of the folder src alone.");
  }

  static ZipOpener ofAllWork() {
    return new ZipOpener(
        AllWorkFile.LARGEST, AllWorkFile.LARGEST, CopyLimits.MOST_FILES, "Ask for it again.");
  }

  /** For a student who opens their own zip. */
  static ZipOpener ofOwnWork() {
    ZipOpener opener =
        new ZipOpener(
            CopyLimits.LARGEST_ZIP,
            CopyLimits.MOST_UNPACKED,
            CopyLimits.MOST_FILES,
            "Zip the folder src alone.");
    opener.cureForDamage = "Make it or fetch it again.";
    return opener;
  }

  static ZipOpener ofAnAssignment() {
    return new ZipOpener(
        CopyLimits.LARGEST_ZIP,
        CopyLimits.MOST_UNPACKED,
        CopyLimits.MOST_FILES,
        "Ask for a smaller one.");
  }

  /** For the zip that holds a class. Each student in it still has a student's limits. */
  static ZipOpener ofAClass() {
    return new ZipOpener(2_000 * MB, 2_000 * MB, 200_000, "Unpack it, and name the folder.");
  }

  /** A zip, as a folder. */
  FileNode open(FileNode file) throws IOException {
    if (file.size() > largest) {
      throw tooLarge(SharedSentence.ZIP_TOO_LARGE, largest / MB);
    }
    count(file);
    try {
      ZipReader.OpenZip zip = file.zipReader().open(file, mostFiles + 1);
      opened.push(zip.resources());
      if (zip.files().size() > mostFiles) {
        throw tooLarge(SharedSentence.ZIP_HAS_TOO_MANY_FILES, mostFiles);
      }
      return ZipNode.rootOf(file, zip.files());
    } catch (ZipException | IllegalArgumentException e) {
      throw damaged();
    }
  }

  /** Counts a file towards the limits, if it is in a zip. After that it can safely be read. */
  void count(FileNode file) throws UnusableHandInException {
    if (file instanceof ZipNode packed) {
      if (++files > mostFiles) {
        throw tooLarge(SharedSentence.ZIP_HAS_TOO_MANY_FILES, mostFiles);
      }
      long size = packed.measure(mostUnpacked - unpacked).orElseThrow(this::damaged);
      unpacked += Math.min(size, mostUnpacked + 1);
      if (unpacked > mostUnpacked) {
        throw tooLarge(SharedSentence.ZIP_UNPACKS_TOO_LARGE, mostUnpacked / MB);
      }
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(opened.toArray(Closeable[]::new));
  }

  private UnusableHandInException damaged() {
    return new UnusableHandInException(
        "The zip cannot be opened: it is damaged, has a password, or is no zip. " + cureForDamage);
  }

  private UnusableHandInException tooLarge(SharedSentence how, long limit) {
    return new UnusableHandInException(
        how.say(String.format(Locale.US, "%,d", limit)) + " " + cure);
  }
}
