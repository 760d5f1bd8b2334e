/** Where one alien is. */
class Alien {
  double x;
  double y;
}
