package arcade.help.syntax;

import arcade.help.Advice;
import arcade.help.HelpTopic;
import java.util.List;

/** Mistakes that stop Java from reading a file. */
public enum SyntaxMistake implements HelpTopic {
  SEMICOLON("An instruction ends in a semicolon. Did you mean `«x -= SPEED;»`?", "';' expected"),
  KEYWORD(
      "Java's own word is `«while»`, in just those small letters. Did you mean `«while"
          + " (x < 5) {»`?"),
  FOR(
      "A `for` loop has three parts, with semicolons between them. Did you mean `«for"
          + " (int i = 0; i < 5; i++) {»`?"),
  SPACE("A name cannot have a space in it. Did you mean `«int bestScore = 0;»`?"),
  ELSE_TEST("A plain `else` has no test. Did you mean `«} else if (lives == 0) {»`?"),
  UNCLOSED(
      "A `«(»` has no `«)»` to close it. Did you mean `«if (beam.isGone()) {»`?",
      "')' expected",
      "']' expected",
      "')' or ',' expected"),
  MISSING("Is a `«+»` missing? Did you mean `«text(\"SCORE \" + score, 16, 30);»`?"),
  WRONG_SIGN("Is this `«]»` the wrong sign? Did you mean `«beams.add(beam);»`?"),
  UNOPENED(
      "A `«)»` has no `«(»` to open it. Did you mean `«if (lives > 0) {»`?",
      "'(' expected",
      "'(' or '[' expected"),
  TEST(
      "All that belongs to this `«if»` goes inside one pair of round brackets. Did you"
          + " mean `«if (x > 0 && y > 0) {»`?"),
  NOT_ROUND("These brackets must be round ones. Did you mean `«if (lives > 0) {»`?"),
  NO_BRACKETS(
      "A method or a constructor always has round brackets after its name, even empty"
          + " ones. Did you mean `«cannon.move();»`?"),
  UNCLOSED_BRACE(
      "The `{` on line «41» is never closed. Does a `}` belong after line «44»?",
      "reached end of file while parsing",
      "illegal start of expression",
      "illegal start of type"),
  INSIDE_METHOD(
      "One method cannot stand inside another. Move this one below the `}` that closes"
          + " the `{` on line «41»."),
  LOCAL_MODIFIER(
      "A variable inside a method is never `«private»`. Take the word away, or move the"
          + " line out of the method to make a field."),
  RETURN_AFTER_ARROW("Leave out `return` here, and write just the value after the `->`."),
  FOREIGN("Java writes `«<=»`, not `«=<»`. Did you mean `«if (lives <= 0) {»`?"),
  EXTRA("Is this `«)»` one too many? Did you mean `«move();»`?"),
  PUZZLE(
      "Java did not expect `«int»` here. Is something missing or misspelt just before"
          + " it, perhaps on the line above?"),
  EXTRA_BRACE(
      "There is one `}` too many, which ends a block too soon. Is it this one?",
      "class, interface, enum, or record expected",
      "class, interface, or enum expected",
      "orphaned case"),
  UNOPENED_BRACE("A `}` further down has no `{` to open it. Did you mean `«void move() {»`?"),
  OUTSIDE_CLASS(
      "This stands outside the class. Every field and method goes between the class's"
          + " own `{` and its last `}`."),
  PROCESSING_SKETCH(
      "This looks like a sketch from the Processing IDE. Here it needs a class round it, and a few"
          + " more changes."
          + SEE_PROCESSING_PAGE),
  LATE_IMPORT(
      "The `package` line comes first in a file, then every `import`, and then the"
          + " class. Move this line up."),
  OUTSIDE_METHOD(
      "An instruction must stand inside a method, such as `setup` or `draw`. If this is"
          + " meant to be a new field, put its type in front.",
      "<identifier> expected"),
  RESERVED("Java keeps the word `«new»` for itself, so it cannot be a name. Choose another."),
  RETURN_TYPE(
      "A method needs the type of its answer before its name. If it gives none, write"
          + " `void «move»`.",
      "invalid method declaration; return type required"),
  CONSTRUCTOR_NAME(
      "A constructor has exactly the name of its class, `«Alien»`. If `«Alein»` is a"
          + " method, put `void` or another type before it."),
  TYPE_IN_CALL(
      "A call gives values, without their types. Did you mean `«move(speed);»`?",
      "'.class' expected"),
  CAST("In Java it is the type that goes in brackets. Did you mean `«int n = (int)" + " (x);»`?"),
  COMPARES(
      "Two `==` compare, and one stores a value. Did you mean `«lives = 3;»`?", "not a statement"),
  NO_STATEMENT(
      "This works something out, and does nothing with it. Store it with `=`, change a"
          + " variable with `+=` or `-=`, or put `return` before it."),
  EARLY_SEMICOLON(
      "A semicolon straight after the test ends the `if`, so its `else` is left alone."
          + " Did you mean `«if (lives == 0) {»`?",
      "'else' without 'if'"),
  LONE_ELSE(
      "An `else` comes straight after the block of its `if`, and nothing may stand"
          + " between them. Does that `if` have its braces?"),
  LONE_DECLARATION(
      "A variable that is declared here would be gone at once. Put braces round the"
          + " block, or declare it higher up.",
      "variable declaration not allowed here"),
  CASE_BRACES(
      "A `case` with more than one instruction, or with an `if`, a loop or a `return`,"
          + " needs braces. Put `{` after its `->`, and `}` after its last line.",
      "case, default, or '}' expected",
      "unexpected statement in case"),
  ARRAY_SIZE("A new array needs its size, as in `new int[10]`.", "array dimension missing"),
  TRY(
      "A `try` block and its `catch` go together, with nothing between them.",
      "'try' without 'catch'",
      "'catch' without 'try'"),
  QUOTE(
      "Text needs a `\"` at each end, both on the same line. One is missing here.",
      "unclosed string literal",
      "unclosed text block"),
  CHAR(
      "Single quotes hold exactly one letter, as in `'A'`. Longer text goes in double" + " quotes.",
      "unclosed character literal",
      "empty character literal",
      "illegal line end in character literal"),
  COMMENT("This comment never ends. Close it with `*/`.", "unclosed comment"),
  BACKSLASH(
      "In text, a backslash begins a code such as `\\n`. For a real one write two, and"
          + " in a file's name use `/`.",
      "illegal escape character",
      "illegal unicode escape"),
  BIG_NUMBER(
      "An `int` cannot be `«3000000000»`. It stops at about 2 billion, and must not"
          + " begin with 0. For more, use a `long`, and end the number with `L`.",
      "integer number too large"),
  CURLY(
      "A word processor or a web page has put in signs that Java cannot read, on «lines"
          + " 12, 15». In the workbench, press Clean up in the status line. Or type plain ones"
          + " in their place («“ becomes \" and – becomes -»).",
      "illegal character"),
  COLOUR(
      "Only the Processing IDE knows colours with `#`. Write `0xFF«FF9A33»`."
          + SEE_PROCESSING_PAGE),
  HASH("A comment begins with `//` in Java."),
  STRANGE(
      "Java allows this sign only in text and comments. Delete it, or type the plain"
          + " keyboard sign that it looks like."),
  ENCODING(
      "Your editor saved this file in a form that Java does not read. Save it as UTF-8:"
          + " look for the encoding under Save As.");

  private final Advice advice;

  SyntaxMistake(String text, String... signs) {
    advice = new Advice(text, List.of(signs));
  }

  @Override
  public Advice advice() {
    return advice;
  }
}
