package arcade.web.jdk.mends;

import processing.core.PGraphics;

/** The changes to Processing that no subclass can make. */
final class ProcessingMends {
  private ProcessingMends() {}

  /** Processing's own warning would link String.format into every game. */
  @Mends("processing/core/PApplet")
  abstract static class PAppletMend {
    void smoothWarning(String method) {
      PGraphics.showWarning(method + "() can only be used inside settings()");
    }
  }

  /** Only SVG files name pictures, and reading those needs files and AWT. */
  @Mends("processing/core/PShape")
  abstract static class PShapeMend {
    void loadImage(PGraphics canvas) {}
  }
}
