/** Something that the cannon can win. */
interface Prize {
  String picture();

  int points();
}
