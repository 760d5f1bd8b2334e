package game;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import processing.core.PApplet;

/** Finds the maze files, and reads each into a plan. */
class MazeFiles {
  static final String[] SHIPPED = {"maze1.txt", "maze2.txt", "maze3.txt"};
  static final int MAX_BYTES = 1_000_000;

  /** Reads the files that the player named. With no names, reads the game's own. */
  static ArrayList<Plan> read(PApplet sketch, String[] names) {
    boolean shipped = names == null || names.length == 0;
    ArrayList<Plan> plans = new ArrayList<>();
    for (String name : shipped ? SHIPPED : names) {
      try (InputStream file = shipped ? sketch.createInput(name) : new FileInputStream(name)) {
        plans.add(readPlan(name, file));
      } catch (IOException e) {
        throw Plan.fault(name, "There is no such file to read. Check its name and its folder.");
      }
    }
    return plans;
  }

  private static Plan readPlan(String name, InputStream file) throws IOException {
    if (file == null) {
      throw new FileNotFoundException(name);
    }
    byte[] bytes = file.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw Plan.fault(name, "The file is far too big. " + Plan.LIMIT);
    }
    Plan plan = new Plan(name, new String(bytes, StandardCharsets.UTF_8));
    // A trial build finds a fault now, and not when the player gets to that stage.
    new Maze(plan);
    return plan;
  }
}
