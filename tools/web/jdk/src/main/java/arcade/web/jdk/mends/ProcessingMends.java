package arcade.web.jdk.mends;

import processing.core.PGraphics;

/** The changes to Processing that no subclass can make. */
final class ProcessingMends {
  private ProcessingMends() {}

  /** Only SVG files name pictures, and reading those needs files and AWT. */
  @Mends("processing/core/PShape")
  abstract static class PShapeMend {
    void loadImage(PGraphics canvas) {}
  }
}
