package arcade.help.crashes;

import arcade.help.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Finds the picture or sound that is there under another name. */
final class MissingFile {
  private static final String PICTURES = " png jpg jpeg gif bmp webp heic svg tga tif tiff psd ";
  private static final String SOUNDS = " wav mp3 ogg m4a aac flac aif aiff wma mid ";

  private MissingFile() {}

  /**
   * What to do about a file that is not there.
   *
   * @param byHelper whether Pictures or Sounds asked for it, whose names have no ending
   */
  static String help(String wanted, List<String> files, boolean byHelper) {
    boolean asset = isPicture(wanted) || isAmong(SOUNDS, wanted);
    if (!asset && files.contains(CrashExplainer.NOT_AN_ASSET + wanted)) {
      // It is there now, but this is a replay of a time before it was saved.
      return CrashCause.NOT_SAVED.say();
    }
    String elsewhere = inAnotherFolder(wanted, files, byHelper);
    if (elsewhere != null) {
      return elsewhere;
    }
    List<String> alike = new ArrayList<>();
    List<String> stems = new ArrayList<>();
    for (String file : files) {
      if (isPicture(wanted)
          ? isPicture(file)
          : isAmong(SOUNDS, wanted) ? isAmong(SOUNDS, file) : sameEnding(file, wanted)) {
        // The first of two with one name is chosen, so those in the right folder go first.
        int place = folderOf(file).equalsIgnoreCase(folderOf(wanted)) ? 0 : alike.size();
        alike.add(place, file);
        stems.add(place, stemOf(file));
      }
    }
    String stem = stemOf(wanted);
    int found =
        stems.indexOf(stems.contains(stem) ? stem : Spelling.nearest(stem, stems).orElse(null));
    if (found < 0) {
      return asset ? CrashCause.NO_FILE.say(wanted) : CrashCause.NOT_SAVED.say();
    }
    String file = shown(alike.get(found));
    if (sameEnding(file, wanted)) {
      // The helpers add the ending themselves, so "cat.png" in the code asks for cat.png.png.
      boolean twice = nameOf(wanted).equals(nameOf(file) + "." + endingOf(file));
      if (twice) {
        return CrashCause.ENDING_TWICE.say(withoutEnding(withoutEnding(wanted)), wanted);
      }
      // Other code may use the file by its present name, so the code is changed where it can be.
      boolean usable =
          file.equals(alike.get(found))
              && nameOf(file).equals(stemOf(file) + "." + endingOf(wanted));
      return usable
          ? CrashCause.OTHER_NAME.say(file, byHelper ? withoutEnding(file) : file)
          : CrashCause.FILE_MISNAMED.say(file, wanted);
    }
    return CrashCause.OTHER_FORMAT.say(file, wanted, editorOf(wanted), "." + endingOf(wanted));
  }

  static String editorOf(String file) {
    return isPicture(file) ? "a paint program" : "a sound editor";
  }

  /**
   * A file outside the assets is the student's own, so it is likelier than an asset of its name.
   */
  private static String inAnotherFolder(String wanted, List<String> files, boolean byHelper) {
    String asset = null;
    for (String file : files) {
      if (nameOf(file).equals(nameOf(wanted))) {
        if (file.startsWith(CrashExplainer.NOT_AN_ASSET)) {
          return CrashCause.OTHER_FOLDER.say(shown(file));
        }
        asset = asset == null ? file : asset;
      }
    }
    return asset == null
        ? null
        : CrashCause.FOLDER_IN_NAME.say(asset, byHelper ? withoutEnding(asset) : asset);
  }

  static String shown(String file) {
    return file.startsWith(CrashExplainer.NOT_AN_ASSET)
        ? file.substring(CrashExplainer.NOT_AN_ASSET.length())
        : file;
  }

  static boolean isPicture(String file) {
    return isAmong(PICTURES, file);
  }

  private static boolean isAmong(String endings, String file) {
    String ending = " " + endingOf(file) + " ";
    for (int i = 0; i < endings.length(); i++) {
      if (endings.regionMatches(true, i, ending, 0, ending.length())) {
        return true;
      }
    }
    return false;
  }

  private static boolean sameEnding(String file, String other) {
    return endingOf(file).equalsIgnoreCase(endingOf(other));
  }

  private static String folderOf(String file) {
    return file.substring(0, file.lastIndexOf('/') + 1);
  }

  private static String nameOf(String file) {
    return file.substring(file.lastIndexOf('/') + 1);
  }

  /** The name up to its first dot, since a computer that hides endings makes cat.png.png. */
  private static String stemOf(String file) {
    String name = nameOf(file);
    return name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
  }

  private static String withoutEnding(String file) {
    return file.contains(".") ? file.substring(0, file.lastIndexOf('.')) : file;
  }

  private static String endingOf(String file) {
    return file.substring(file.lastIndexOf('.') + 1);
  }
}
