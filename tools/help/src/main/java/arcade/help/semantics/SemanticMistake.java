package arcade.help.semantics;

import arcade.help.Advice;
import arcade.help.CompilerMessage;
import arcade.help.HelpTopic;
import java.util.List;

/** Mistakes in a file that Java can read: in its names, its types and its classes. */
public enum SemanticMistake implements HelpTopic {
  MISSPELT(
      "Java knows no `«scoer»` here. Did you mean `«score»`?",
      "cannot find symbol",
      "package does not exist",
      "invalid method reference",
      "static import only from classes"),
  MISDECLARED(
      "Java knows no `«speed»` here. Did you mean `«sped»`? Or is the slip where that"
          + " is declared, at «Ufo.java:7»?"),
  IMPORT(
      "`«ArrayList»` has to be imported. Put `import «java.util.ArrayList»;` at the top"
          + " of the file«, under the package line»."),
  NESTED(
      "`«Laser»` is inside `«Weapon»`. Write `«Weapon».«Laser»`, or move it below the"
          + " last `}` of `«Weapon»`."),
  ELSEWHERE(
      "`«fill»` belongs to `«PApplet»`, so say whose you mean. Did you mean"
          + " `«sketch.fill(255);»`?"),
  SKETCH_ONLY(
      "Only the sketch has `«fill»`. Give this class the sketch, in a field `PApplet"
          + " sketch`, and write `sketch.«fill»`."),
  OUT_OF_SCOPE(
      "The `«speed»` of line «12» lives only from there to the end of its block."
          + " Declare it further up and further out, or make it a field."),
  IS_METHOD(
      "`«size»` is a method, so it needs round brackets, even empty ones. Did you mean"
          + " `«int n = beams.size();»`?"),
  IS_FIELD(
      "`«length»` is not a method, so it has no round brackets. Did you mean `«int n ="
          + " row.length;»`?"),
  OTHER_WORD(
      "The name for that here is `«size()»`, not `«length»`. Did you mean `«int n ="
          + " beams.size();»`?"),
  NEEDS_NEW(
      "`«Alien»` is a class, and an object is made with `new`. Did you mean"
          + " `«enemies.add(new Alien(this));»`?"),
  IN_SUBCLASS(
      "`«Alien»` has `«dive»`, but all that Java knows here is the type `«Enemy»`."
          + " Declare it there too, or use a variable of the type `«Alien»`."),
  ITSELF(
      "This code is inside `«Sketch»`, so it needs nothing before `«width»`. Did you mean"
          + " `«x = width;»`?"),
  NO_OBJECT(
      "This class has no variable `«game»`. Give it a field `«Game» «game»`, and fill that from"
          + " a parameter of the constructor."),
  COLOR(
      "Only the Processing IDE has the type `color`. A colour is an `int`." + SEE_PROCESSING_PAGE),
  SOUND_LIBRARY(
      "`«SoundFile»` belongs to a sound library, and a game has no other library than"
          + " Processing's core. Use the helper `Sounds`, which the starter has:"
          + " `sounds.play(\"hit\")` plays `hit.wav`."
          + SEE_PROCESSING_PAGE),
  JUNIT(
      "`«assertEquals»` belongs to JUnit, which only a test can use: a file in `src/test` that"
          + " imports it. In the game's own code, test with `if`, and print what is wrong."),
  PACKAGE(
      "`«Meteor.java»` is in the folder `«game»`, so its first line must be `package"
          + " «game»;`"),
  OUTSIDE_PACKAGE(
      "`«Meteor.java»` is outside the folder `game`. Move it there, beside"
          + " `Sketch.java`, and make `package game;` its first line."),
  NO_FOLDER(
      "`«Main.java»` is in no folder, like the other classes. Take out its `package` line, so that"
          + " they can see each other."),
  NO_MEMBER(
      "`«Cannon»` has no `«fire»`. Check the spelling, and look at what that class does"
          + " have. If nothing there will do, and the class is yours to change, add `«fire»` to"
          + " it."),
  NO_VARIABLE(
      "There is no variable `«lives»` here. If it is new, declare it with its type, as"
          + " in `«int» «lives» = ...`"),
  NO_METHOD("This class has no method `«jump»`. Check the spelling, or write the method."),
  NO_CLASS(
      "There is no class `«Meteor»`. If it is yours, it belongs in `«Meteor».java`,"
          + " beside your other classes. You cannot use a class from an extra library."),
  NO_PACKAGE(
      "There is no `«processing.video»` here. A game has Java's own classes and"
          + " Processing's core, and no other library."),
  TWICE(
      "The name `«speed»` is taken already. To change a variable, leave out its type."
          + " For a second thing, choose another name.",
      "is already defined"),
  SECOND_CLASS(
      "There are two classes called `«Ufo»`, at «Ufo.java:4» and «Ufo (1).java:4»."
          + " Rename one or, if its file is a spare copy, move that out of the game's folder.",
      "duplicate class"),
  NO_VALUE(
      "`«speed»` may have no value yet when it is needed. Give it one where it is"
          + " declared or, if it is a field, in every constructor.",
      "might not have been initialized",
      "not initialized in the default constructor"),
  FIELD_ORDER(
      "Fields get their values from the top down, and `«speed»` has none yet. Declare it above"
          + " this line.",
      "illegal forward reference"),
  FILE_NAME(
      "A public class and its file have one name, capitals and all. Rename the class"
          + " `«Meteor»`, or call the file `«Meteor».java`.",
      "is public, should be declared in a file named"),
  NO_SKETCH(
      "The game starts from this class. Check its `package` line, and that it says"
          + " `public class «Sketch» extends PApplet`. A constructor must be `public`, with no"
          + " parameters.",
      "must hold a public class"),
  NO_MAIN(
      "A program starts at a method whose first line is exactly `public static void main(String[]"
          + " args)`. Check each of those words. A game starts at `game/Sketch.java` instead.",
      "no class has a main method"),
  AMBIGUOUS(
      "Two things are called `«List»` here. Import only the one that you mean, or make"
          + " the types of the arguments exact.",
      "is ambiguous"),
  TO_FLOAT(
      "This is a `double`, and a `float` is needed, as it is for most of Processing."
          + " Did you mean `«circle((float) x, 50, 10);»`?",
      "possible lossy conversion"),
  TO_WHOLE(
      "This is `«double»`, which may not fit in `«int»`. Change the variable's type, or"
          + " cut the value down with a cast. Did you mean `«int n = (int) random(5);»`?"),
  STORES(
      "One `=` stores a value, and two compare. Did you mean `«if (lives == 0) {»`?",
      "incompatible types",
      "cannot be converted to"),
  NOT_A_TEST(
      "A test must be true or false, and this is `«int»`. Compare it with something, as"
          + " in `«lives» > 0`."),
  TO_TEXT(
      "Text is needed here, and this is `«int»`. Did you mean `«String label = \"\" +"
          + " score;»`?"),
  FROM_TEXT(
      "Anything in double quotes is text, and `«int»` is needed here. Leave the quotes"
          + " off a number, and put one letter in single quotes."),
  NUMBER_IN_TEXT(
      "This is text, and `«int»` is needed here. A cast cannot read the number in it."
          + " Did you mean `«Integer.parseInt(lines[0])»`?"),
  NOT_A_KIND(
      "`«Meteor»` is not a kind of `«Enemy»`. Is it the wrong object, or does its class"
          + " lack `«extends» «Enemy»`?"),
  WRONG_TYPE(
      "This is `«Enemy»`, but `«Alien»` is needed here. Change the value, or the type"
          + " that it is given to."),
  ARGUMENTS(
      "This call gives `«(String)»`, but `«move»` takes `«(int, int)»`. They must agree"
          + " in number, type and order.",
      "cannot be applied to given types",
      "no suitable method found",
      "no suitable constructor found",
      "cannot infer type arguments"),
  NO_ARGUMENTS(
      "`«Alien»` takes no values when it is made. Write `new «Alien»()`, and then set its"
          + " fields. Or did you mean to give it a constructor?"),
  CALL_OF_FALSE_CONSTRUCTOR(
      "Java's message is about the call at «Sketch.java:12», which finds no such"
          + " constructor."),
  SUPER(
      "The constructor of `«Enemy»` takes `«(Game, int)»`. So `«Alien»` needs a"
          + " constructor that begins with `super(...)`, and gives it those."),
  SUPER_FIRST(
      "The parent's part of an object is made first. Move this call to the first line"
          + " of the constructor.",
      "call to super must be first statement",
      "before supertype constructor has been called"),
  SUPER_IN_METHOD(
      "In a method, `super` needs a dot and the name of the parent's method. Did you mean"
          + " `«super.move();»`?"),
  NOT_IN_CONSTRUCTOR(
      "Only a constructor can call `«super»(...)`. To run a method, call it by its name."),
  OPERANDS(
      "`«&&»` cannot be used with `«int and boolean»`. Each side of `&&` or `||` is a"
          + " whole test, as in `x > 0 && x < 9`, and text is compared with `equals`.",
      "bad operand type",
      "incomparable types"),
  WHOLE_ARRAY("`«speed»` is a whole array. Pick one of its slots, as in `«speed»[i]`."),
  OTHER_OPERANDS(
      "`«-»` cannot be used with `«Alien and int»`. Is that the wrong variable, or did"
          + " you mean one of its fields or methods?"),
  NOT_A_VARIABLE(
      "Only a variable can be given a value, and it goes on the left of the `=`. To"
          + " compare, write `==`.",
      "unexpected type"),
  BOXED("Between `<` and `>` goes a class. For `«int»`, write `«Integer»`."),
  NOT_AN_OBJECT(
      "`«x»` is a plain `«double»`, not an object, so no dot can follow it. Compare it"
          + " with `==`. Is the dot a slip for a comma?",
      "cannot be dereferenced"),
  NOT_AN_ARRAY(
      "Square brackets are for arrays. Ask a list with `get(i)`, and text with" + " `charAt(i)`.",
      "array required"),
  VALUES_IN_BRACES(
      "Values in braces fill an array, so the type needs `[]` after it. A list is filled with `add`.",
      "illegal initializer for"),
  ARRAY_OF_LISTS(
      "Java cannot make an array of a type that has `<>` in it. Use an `ArrayList` of them.",
      "generic array creation"),
  NOT_A_LIST(
      "After the colon goes a list or an array, to walk through. To count, write `for"
          + " (int i = 0; i < n; i++)`.",
      "for-each not applicable"),
  VOID(
      "This method gives no answer, so there is nothing to use. Call it on a line of"
          + " its own, or give it a type and a `return`. To have it run later, put `() ->`"
          + " before it.",
      "'void' type not allowed here"),
  NO_RETURN(
      "`«points»` promises an answer, but can reach its end with none, such as when every"
          + " `if` is false. Add a last `return`. Make it `void` only if no call uses its"
          + " answer.",
      "missing return statement"),
  EMPTY_RETURN(
      "`«points»` promises an answer, so its `return` needs one too.", "missing return value"),
  VOID_RETURN(
      "`«move»` is `void`, which means that it gives no answer. Put the answer's type"
          + " in place of `void`, or write a plain `return;`",
      "unexpected return value"),
  CONSTRUCTOR_RETURN(
      "A constructor returns nothing: `new` gives the object by itself. Delete this"
          + " `return`, and what it gives."),
  RETURN_IN_SWITCH(
      "This `switch` works out a value, so no `return` can stand inside it. Write just"
          + " the value after `->`, with no braces, or put `yield` in place of `return`.",
      "attempt to return out of a switch expression"),
  UNREACHABLE(
      "This line can never run, since it follows a `return`, a `break`, a `throw` or a"
          + " loop that never ends. Move it up.",
      "unreachable statement"),
  NO_LOOP(
      "`break` and `continue` belong inside a loop. To leave a method, write `return;`",
      "break outside switch or loop",
      "continue outside of loop"),
  NOT_COVERED(
      "A `switch` that gives a value needs an answer for everything. Add the missing"
          + " `case`, or a `default`.",
      "does not cover all possible input values"),
  ENUM_CASE(
      "After `case` goes one of the enum's own constants, spelt exactly, and without"
          + " the enum's name in front.",
      "an enum switch case label must be"),
  SAME_CASE(
      "This `switch` has that `case` already. Remove one, or change it.", "duplicate case label"),
  STATIC(
      "`«move»` belongs to each object, not to the class. Ask an object, by its"
          + " variable, which begins with a small letter. Inside a `static` method, take the"
          + " word `static` away, or pass the object in.",
      "cannot be referenced from a static context"),
  PRIVATE(
      "Only code inside `«Enemy»` may use `«points»`; even its subclasses may not. Call"
          + " one of its methods instead. If none will do, and the class is yours to change,"
          + " add one or take `private` away.",
      "has private access in"),
  HIDDEN(
      "`«Keys»` is not `public`, so it cannot be used from here. If it is yours, make"
          + " it `public`.",
      "has protected access in",
      "is not public in"),
  FINAL(
      "`«SPEED»` is `final`, so it gets its value only once. If it really has to"
          + " change, take the word `final` away.",
      "cannot assign a value to final variable",
      "might already have been assigned",
      "might be assigned in loop"),
  CAPTURED(
      "A lambda cannot use `«hits»`, a local variable that changes. Make it a field.",
      "must be final or effectively final"),
  PROMISED(
      "`«Mine»` has promised a method `«draw()»`, by `implements` or `extends`. Write"
          + " it, with exactly that name and those parameters.",
      "is not abstract and does not override abstract method"),
  OVERRIDE_NAME(
      "There is no `«isgone»` to override. Did you mean `«isGone»`?",
      "method does not override or implement a method from a supertype"),
  OVERRIDE_PARAMETERS(
      "To override `«hitBy»`, this must take just what the original takes: `«(Beam)»`."),
  NO_PARENT(
      "This class has no parent, so it has nothing to override. Did you mean `class"
          + " «Mine» «extends» «Enemy»`?"),
  OVERRIDE_NOTHING(
      "Nothing that `«Mine»` extends or implements has a method `«explode»`. Is"
          + " `extends` missing? If the method is new, remove `@Override`."),
  WEAKER(
      "Begin this one with `public`, so that other classes can call this `«draw»` just as"
          + " they can call the original.",
      "attempting to assign weaker access privileges"),
  OVERRIDE_UNLIKE(
      "This `«points»` overrides another, so its first line must match that one's, with"
          + " the same type of answer. If it is a new method, give it another name.",
      "cannot override",
      "cannot implement"),
  ABSTRACT(
      "There is no such thing as a plain `«Enemy»`. Use `new` on one of its kinds.",
      "is abstract; cannot be instantiated"),
  NEW_ENUM(
      "The values of `«Hit»` are all made already, so it has no `new`. Write `«Hit».` and the name"
          + " of one.",
      "enum types may not be instantiated",
      "enum classes must not be instantiated"),
  ABSTRACT_CALL(
      "The parent's `«move»` is abstract, so there is nothing for `super` to run. Take this call out.",
      "cannot be accessed directly"),
  FINAL_PARENT(
      "`«Box»` is `final`, so nothing can extend it. Keep one in a field instead.",
      "cannot inherit from final"),
  NO_BODY(
      "`«move»` needs its instructions in braces, with no semicolon before the `{`.",
      "missing method body"),
  HAS_BODY(
      "`«move»` is abstract, or in an interface, so it ends with a semicolon and has no"
          + " braces.",
      "abstract methods cannot have body",
      "abstract methods cannot have a body"),
  EXTENDS(
      "A class `extends` a class, and `implements` an interface. Use the other word for"
          + " `«Enemy»`.",
      "no interface expected here",
      "interface expected here"),
  MODIFIER(
      "Delete `«private»`, which cannot stand before `«State»` here.",
      "modifier private not allowed here"),
  TWO_MODIFIERS(
      "`«move»` cannot be both «abstract and private». Delete one of the two words.",
      "illegal combination of modifiers"),
  NEVER_THROWN(
      "Nothing in the `try` block can fail in this way. Is the line that can fail outside it? If"
          + " there is none, take this `catch` out.",
      "is never thrown in body of corresponding try statement"),
  UNCAUGHT(
      "This can fail with `«IOException»`, and Java wants to know your plan. Put it in"
          + " `try` and `catch`, or add `throws «IOException»` to the method's first line.",
      "must be caught or declared to be thrown");

  private final Advice advice;

  SemanticMistake(String text, String... signs) {
    advice = new Advice(text, List.of(signs));
  }

  /** The error for a file that lacks the class, such as game.Sketch, from which a game starts. */
  public static CompilerMessage noSketch(String file, String name) {
    String words = "error: this file must hold a public class " + name + " that extends PApplet";
    return new CompilerMessage(
        file, 0, words, "", NO_SKETCH.say(name.substring(name.indexOf('.') + 1)));
  }

  /** The error for a program that has neither a sketch nor a main. */
  public static CompilerMessage noMain() {
    return new CompilerMessage("", 0, "error: no class has a main method", "", NO_MAIN.say());
  }

  @Override
  public Advice advice() {
    return advice;
  }
}
