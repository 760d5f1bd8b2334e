package arcade.runner.drawing;

import arcade.headless.Drawing;
import java.util.function.BooleanSupplier;

/**
 * The part of the canvas that one drawing takes up, as an upright box in window pixels.
 *
 * @param drawing null for a background
 * @param alpha of its fill or its stroke, whichever is higher, from 0 to 255
 * @param fills whether it fills its whole shape with a solid colour, and is not turned or blended
 * @param opaque null, or for a picture whether its own pixels let nothing show through
 */
public record DrawnArea(
    Drawing drawing,
    float left,
    float top,
    float right,
    float bottom,
    int alpha,
    boolean fills,
    BooleanSupplier opaque) {
  /** Does it hide all that is under its shape? This may be slow for a large picture. */
  public boolean isSolid() {
    return fills && (opaque == null || opaque.getAsBoolean());
  }
}
