package arcade.stage;

import arcade.headless.Drawing;
import arcade.runner.drawing.DrawnArea;
import arcade.web.runtime.RemoteGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Puts together again the patches that a game's script tells of. */
final class PatchReader implements RemoteGame.Patches {
  private final List<DrawnArea> patches;
  private final List<Drawing.Corner> corners = new ArrayList<>();
  private Drawing drawing;

  PatchReader(List<DrawnArea> patches) {
    this.patches = patches;
  }

  @Override
  public void drawing(String kind, String text, float a, float b, float c, float d, int colour) {
    switch (kind) {
      case "Image" -> drawing = new Drawing.Image(text, a, b, c, d);
      case "Line" -> drawing = new Drawing.Line(a, b, c, d, colour);
      case "Circle" -> drawing = new Drawing.Circle(a, b, c, colour);
      case "Ellipse" -> drawing = new Drawing.Ellipse(a, b, c, d, colour);
      case "Arc" -> drawing = new Drawing.Arc(a, b, c, d, colour);
      case "Rect" -> drawing = new Drawing.Rect(a, b, c, d, colour);
      case "Text" -> drawing = new Drawing.Text(text, a, b, colour);
      case "Corner" -> corners.add(new Drawing.Corner(a, b));
      default -> {
        drawing = new Drawing.Polygon(List.copyOf(corners), colour);
        corners.clear();
      }
    }
  }

  @Override
  public void room(
      float left,
      float top,
      float right,
      float bottom,
      int alpha,
      boolean fills,
      RemoteGame.Question question) {
    BooleanSupplier opaque = question == null ? null : () -> question.ask();
    patches.add(new DrawnArea(drawing, left, top, right, bottom, alpha, fills, opaque));
    drawing = null;
  }
}
