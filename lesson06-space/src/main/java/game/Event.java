package game;

/** Something that has happened. Each kind is a record, which holds the facts and does nothing. */
interface Event {
  record KeyPressed(Hotkey key) implements Event {}

  record LaserFired(int x, int y) implements Event {}

  record LaserHitShip(int x, int y) implements Event {}

  record ShipHitHero(int x, int y) implements Event {}

  record ShipLanded(int x, int y) implements Event {}

  record FleetDestroyed() implements Event {}

  record LivesRanOut() implements Event {}

  record GameWon(int seconds) implements Event {}

  record GameLost(String reason) implements Event {}
}
