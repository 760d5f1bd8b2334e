package arcade.help.crashes;

import java.util.ArrayList;
import java.util.List;

/** What one run of a game has found wrong with its files, for the help if it then crashes. */
public final class FileLog {
  final List<String> missing = new ArrayList<>();

  /** The picture or sound that was read last, which is the one that a helper stops at. */
  String lastRead = "";

  /** What {@link DamagedFile} found wrong with that file, or "". */
  String damage = "";

  /**
   * Notes a file that the game has asked for, and returns what the game is to get. A damaged
   * picture or sound is given as empty. Every decoder refuses that, while some would take a part of
   * it.
   *
   * @param bytes null if there is no such file
   */
  public byte[] note(String name, byte[] bytes) {
    if (bytes == null) {
      if (!missing.contains(name)) {
        missing.add(name);
      }
    } else if (name.endsWith(".png") || name.endsWith(".wav")) {
      lastRead = name;
      damage = DamagedFile.help(name, bytes);
      return damage.isEmpty() ? bytes : new byte[0];
    }
    return bytes;
  }

  /**
   * Notes a file that is to be decoded as a picture.
   *
   * @param ending null unless the game has given one in place of the name's own
   * @return what is wrong with it and what to do, or ""
   */
  public String notePicture(String name, String ending, byte[] bytes) {
    String path = name.contains("?") ? name.substring(0, name.indexOf('?')) : name;
    int dot = path.lastIndexOf('.');
    String own = dot > path.lastIndexOf('/') ? path.substring(dot + 1) : "";
    lastRead = name;
    damage = DamagedFile.helpForPicture(name, (ending == null ? own : ending).toLowerCase(), bytes);
    return damage;
  }
}
