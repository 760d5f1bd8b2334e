package game;

import processing.core.PApplet;

/** The keys whose presses are events. An arrow is not one: what matters is whether it is held. */
enum Hotkey {
  SPACE(Keys.SPACE),
  ENTER(PApplet.ENTER),
  E('E');

  final int code;

  Hotkey(int code) {
    this.code = code;
  }
}
