package arcade.benchmark;

import processing.core.PApplet;

/** The baseline of a game's start: a black window with the games' settings, for one frame. */
public final class EmptySketch extends PApplet {
  public static void main(String[] args) {
    runSketch(new String[] {"Empty"}, new EmptySketch());
  }

  @Override
  public void settings() {
    size(800, 600);
    pixelDensity(1);
    noSmooth();
  }

  @Override
  public void setup() {
    frameRate(60);
  }

  @Override
  public void draw() {
    background(0);
    System.out.println(FirstFrame.WORDS);
    Runtime.getRuntime().halt(0);
  }
}
