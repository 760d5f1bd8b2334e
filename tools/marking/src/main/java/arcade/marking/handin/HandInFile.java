package arcade.marking.handin;

/** A file or a folder of a hand-in, under a path such as work.zip/src/main/java/game/Game.java. */
record HandInFile(String path, FileNode node) {
  /** The path up to and with its last slash. */
  String folder() {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** Its path without the zip or the folder that was handed in. */
  String pathInZip() {
    return path.substring(path.indexOf('/') + 1);
  }

  String name() {
    return path.substring(folder().length());
  }
}
