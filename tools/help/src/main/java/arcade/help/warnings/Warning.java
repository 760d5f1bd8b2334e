package arcade.help.warnings;

import arcade.help.Advice;
import arcade.help.HelpTopic;
import java.util.List;

/**
 * Mistakes that compile, and are nearly always wrong. A row's Java message is the warning's text.
 */
public enum Warning implements HelpTopic {
  SAME_TEXT(
      "`==` asks whether two are one object, and equal texts may not be. Did you mean"
          + " `«if (name.equals(\"cat\")) {»`?",
      "text is compared with == or !="),
  EMPTY_BODY(
      "This semicolon is all that the `«if»` controls, and the lines below are no part"
          + " of it. Did you mean `«if (lives == 0) {»`?",
      "a semicolon ends this too soon"),
  INDENTED(
      "With no braces, the `«if»` on line «40» controls only one instruction, and this"
          + " is not it. Put `{` and `}` round both.",
      "this line only looks as if it were inside"),
  UNUSED(
      "`«constrain»` changes nothing. It gives an answer, which is lost here. Store it"
          + " with `=`, or use it.",
      "the answer is thrown away"),
  NEVER_CALLED(
      "Nothing calls `«keypressed()»`. To be called in place of `«keyPressed()»`, it"
          + " must have exactly that name and those parameters. Put `@Override` above it, and"
          + " Java will check.",
      "this method is never called"),
  VOID_CONSTRUCTOR(
      "With `«void»` before it, `«Alien»` is an ordinary method, and `new` does not run"
          + " it. Take `«void»` away. Did you mean `«Alien(Game game) {»`?",
      "this is not a constructor"),
  SELF(
      "Both sides are the same variable. To fill a field from a parameter, write"
          + " `this.«game» = «game»;` and check the parameter's spelling.",
      "a variable is given its own value"),
  SELF_WITHOUT_PARAMETER(
      "Both sides are the same variable, so this changes nothing. What should the new"
          + " value of `«i»` be?"),
  SHADOW(
      "The type in front makes a second `«cat»`, which is gone at the end of this"
          + " block, so the field stays empty. Take `«PImage»` away.",
      "a new variable hides a field"),
  FIELD_TOO_EARLY(
      "A field's own line runs before the constructor, so `«sketch»` has no value yet. Declare"
          + " `«w»` with no value, and give it one in the constructor or in a method.",
      "this field is used too early"),
  WINDOW_TOO_EARLY(
      "A field's own line runs before the constructor, and the window may not be there yet. So"
          + " do not keep `sketch.«width»` in a field. Write it in the method that needs it."),
  RUN_ON_COMMENT(
      "This comment has no `*/` of its own, so it hides all the code down to line «30». Put"
          + " `*/` after its last word.",
      "a comment hides code"),
  STORES(
      "One `=` stores a value, and two compare. Did you mean `«if (alive == true) {»`?",
      "this test stores a value"),
  BACKWARDS(
      "This stores the value, and forgets the old one. Did you mean `«score += 10;»`?",
      "the signs are the wrong way round"),
  POWER(
      "In Java, `^` does not give a power. To square a number, multiply it by itself, as"
          + " in `x * x`.",
      "this does not square"),
  ZERO_DIVISION(
      "One whole number divided by another drops the fraction. Did you mean `«x += 1f /" + " 2;»`?",
      "this is always 0"),
  ZERO_CAST(
      "The cast comes first, and cuts a number below 1 down to 0. Multiply inside"
          + " brackets, as in `(int) (Math.random() * 6)`."),
  REST_OF_LINE(
      "`«nextInt»()` leaves the end of its line unread, so this gets the empty rest of that line,"
          + " and does not wait. Put `«in».nextLine();` straight after the `«nextInt»()`, to throw"
          + " the rest away.",
      "this nextLine() will read an empty line"),
  CODED_KEY(
      "`«UP»` has no letter, so it is never in `key`. Did you mean `«if (keyCode == UP)" + " {»`?",
      "this key will not be noticed"),
  SMALL_KEY("A key's code is its capital letter. Did you mean `«if (keyCode == 'A') {»`?"),
  DEGREES(
      "`«rotate»` counts in radians, and a full turn is about 6.28. Did you mean"
          + " `«rotate(radians(90));»`?",
      "this angle looks like degrees"),
  CLEAR_COLOUR(
      "A colour has eight digits, and the first two say how solid it is. Did you mean"
          + " `«fill(0xFFE8433F);»`?",
      "this colour is invisible"),
  LOST_LETTER(
      "Your editor saved this file in an old encoding, so the letter will show wrongly."
          + " Save it as UTF-8: look for the encoding under Save As.",
      "a letter cannot be read"),
  PACKAGE(
      "The other classes cannot see it. Make `package «game»;` its first line.",
      "this file is not in its folder's package");

  private final Advice advice;

  Warning(String text, String... signs) {
    advice = new Advice(text, List.of(signs));
  }

  /** What stands where javac's own words would. */
  String words() {
    return advice.javaMessages().isEmpty()
        ? values()[ordinal() - 1].words()
        : "warning: " + advice.javaMessages().get(0);
  }

  @Override
  public Advice advice() {
    return advice;
  }
}
