package arcade.help.crashes;

import arcade.help.Advice;
import arcade.help.HelpTopic;
import java.util.List;

/** Mistakes that stop a game as it runs. */
public enum CrashCause implements HelpTopic {
  NULL(
      "`«lastUfo»` is `null`: it refers to no object. Should it have been given one by"
          + " now? If it may rightly have none yet, test `!= null` before you use it.",
      "NullPointerException"),
  NULL_WHILE_MADE(
      "`«sketch»` is `null`: it has no object yet. If this line declares a field, it runs before"
          + " the constructor, so move its work in there. If not, give `«sketch»` an object"
          + " first, with `new` or from a parameter, and check for a missing `this.`"),
  NULL_ANSWER(
      "`«find(...)»` gave `null`, in the place of an object. Keep its answer in a variable, and"
          + " test `!= null` before you use it."),
  NULL_KEY(
      "The map has nothing under this key, so `get` gave `null`. Use `getOrDefault`, or ask"
          + " `containsKey` first."),
  NULL_PIXELS(
      "There are no `pixels` until you call `loadPixels()`. Call `updatePixels()` afterwards."),
  NOT_BEGUN(
      "Call `beginDraw()` on what `createGraphics` made before you draw on it, and `endDraw()`"
          + " afterwards.",
      "\"this.g2\" is null"),
  NULL_SLOT(
      "A slot of an array is still `null`. A new array holds no objects, until each"
          + " slot is given one with `new`."),
  NULL_UNNAMED(
      "Something that this line uses is `null`: it refers to no object. Should it have"
          + " been given one by now? If not, test `!= null` before you use it."),
  NULL_PICTURE(
      "The picture that this line uses is still `null`. Give it a value with `loadImage`,"
          + " in `setup` or in a method that `setup` calls."),
  NULL_FILE("The game asked for `«cat.png»`, and got `null` because there is no such file."),
  INDEX(
      "«3» slots have the indexes 0 to «2», so there is no slot «5». Where does this"
          + " index come from? If a loop counts it up, does that stop in time, with `<` and not"
          + " `<=`?",
      "Index 5 out of bounds for length 3",
      "IndexOutOfBoundsException"),
  INDEX_NEGATIVE(
      "Indexes start at 0, so there is no slot «-1». Did a subtraction go too far, or a"
          + " search find nothing?"),
  INDEX_UNNAMED(
      "Indexes start at 0, so the last is one less than the length. Check the index"
          + " before you use it."),
  EMPTY(
      "There is nothing in it to get. Add something first, or ask `isEmpty()` before"
          + " you look.",
      "Index 0 out of bounds for length 0",
      "NoSuchElementException"),
  CHANGED_LIST(
      "A list gained or lost an item while a for-each loop was walking through it,"
          + " perhaps in a method that the loop calls. Walk through a copy, as in `for (Enemy"
          + " enemy : new ArrayList<>(enemies))`.",
      "ConcurrentModificationException"),
  FIXED_LIST(
      "A list from `List.of`, `Arrays.asList` or `toList` cannot grow or shrink. Put it"
          + " inside `new ArrayList<>(...)`.",
      "UnsupportedOperationException"),
  BY_ZERO(
      "The whole number to the right of a `/` or a `%` was 0. Test for that first.",
      "ArithmeticException: / by zero"),
  NUMBER(
      "This text is not a number of the kind that was asked for. Print it to see: even"
          + " a space, or a decimal point in an `int`, is too much.",
      "NumberFormatException"),
  EMPTY_TEXT(
      "The text is empty, so test `isEmpty()` first. Did it come from `nextLine()`? After"
          + " `nextInt()` or `next()`, that gives the rest of the same line, which is usually"
          + " nothing. Call `nextLine()` once more in between, to throw that away.",
      "For input string: \"\"",
      "String index out of range: 0"),
  MISMATCH(
      "`«nextInt»()` cannot read the next word of the input. Does it have letters where"
          + " digits are wanted, or a decimal point where a whole number is? Ask"
          + " `«hasNextInt»()` first. If that says false, throw the word away with `next()`, or"
          + " it will be read again.",
      "InputMismatchException"),
  NO_MORE_INPUT(
      "The input has run out, so ask `«hasNextLine»()` before you read. Closing one `Scanner` on"
          + " `System.in` also ends the input for every other: make just one, and share it.",
      "No line found"),
  CLOSED(
      "It has been closed, by `close()` or at the end of its `try`. Close it only after its last"
          + " use, and outside any loop.",
      "Scanner closed",
      "Stream closed"),
  FILE_NOT_FOUND(
      "No file `«scores.txt»` could be opened. One to read belongs in `src/main/resources`: in the"
          + " workbench, add it under Files. If the program writes it itself, ask `exists()` first."
          + " To write in a new folder, make that with `mkdirs()`.",
      "FileNotFoundException",
      "NoSuchFileException"),
  CAST(
      "A cast does not change an object, and this one is of another class. Test it with"
          + " `instanceof` first or, better, give the parent class a method for the job.",
      "ClassCastException"),
  NO_ORDER(
      "Java does not know how to put these objects in order. Give `sort`, or the `TreeSet`,"
          + " `TreeMap` or `PriorityQueue`, a rule such as `(a, b) -> a.score - b.score`.",
      "cannot be cast to class java.lang.Comparable"),
  FORMAT(
      "Each `%` in a format needs a value of its own kind: `%d` a whole number, `%f` or `%.1f` a"
          + " `float`, and `%s` anything. For a per cent sign, write `%%`.",
      "IllegalFormatConversionException",
      "UnknownFormatConversionException",
      "MissingFormatArgumentException"),
  BACKGROUND(
      "A picture for `background` must be just as large as the window. Draw it with"
          + " `image(picture, 0, 0, width, height)` instead.",
      "background image must be the same size"),
  NEGATIVE_SIZE(
      "An array cannot have fewer than 0 slots. Check the sum that gives its size.",
      "NegativeArraySizeException"),
  RECURSION(
      "`«move»` calls itself too many times over, directly or by way of others. Does it"
          + " have a way to stop? Did you mean the parent's method, with `super.` before the"
          + " call? If it really needs thousands of calls, use a loop instead.",
      "StackOverflowError"),
  MAKES_ITSELF(
      "Making one `«Game»` makes another, for ever. Look for a `new` in its fields or"
          + " its constructor, and pass the object in instead."),
  STUCK(
      "Something inside a loop must make its test false. Does the loop change the"
          + " variable that it tests? Or is it meant to wait or animate? The screen and the"
          + " keys change only between frames, so for that use `if`, and take one step in each"
          + " frame.",
      "The game got stuck"),
  STUCK_PROGRAM(
      "Something inside a loop must make its test false. Does the loop change the variable that it"
          + " tests? If it asks a question, does it read a new answer each time round? After a"
          + " wrong answer, `nextLine()` throws that answer away.",
      "The program got stuck",
      "it printed over 10 MB"),
  READS_ON(
      "A loop that reads needs a way to stop: at an answer such as `\"quit\"`, when"
          + " `hasNextLine()` is false, or when `readLine()` gives `null`.",
      "it kept reading after the input had ended",
      "it read over 1,000,000 lines"),
  MEMORY(
      "Something only ever grows. Look for an `add` in a loop that never ends, or for a"
          + " picture that is loaded again in every frame.",
      "OutOfMemoryError"),
  SETTINGS(
      "Move this call into the method `public void settings()`. That is the only place"
          + " for `size`, `fullScreen`, `pixelDensity`, `smooth` and `noSmooth`.",
      "size() cannot be used here",
      "can only be used inside settings()"),
  TOO_EARLY(
      "The sketch is not ready yet: fields, constructors and `settings` all come before"
          + " its window. Declare the field with no value, and move this call into `setup`,"
          + " or into a method that `setup` calls.",
      "Files must be loaded inside setup()",
      "\"this.g\" is null"),
  PUSH(
      "Every `pushMatrix()` or `push()` needs its own `popMatrix()` or `pop()` in the"
          + " same frame. Is one missing, or skipped by a `return`?",
      "pushMatrix() cannot use push more than 32 times"),
  POP(
      "There is a pop with no push before it. They go in pairs: `pushMatrix()` first,"
          + " and then `popMatrix()`.",
      "missing a pushMatrix() to go with that popMatrix()",
      "Too many popStyle()"),
  OTHER_NAME(
      "There is a file `«alien.png»`, and the name in your code must match it exactly, capitals and"
          + " all. Did you mean `\"«alien»\"`?",
      "is missing. Check its name"),
  FILE_MISNAMED(
      "There is a file `«cat.PNG»`, but the game needs exactly the name `«cat.png»`. Rename the file."),
  OTHER_FORMAT(
      "There is a file `«cat.jpg»`, but the game asks for `«cat.png»`. A new name does not"
          + " change what is inside, so open it in «a paint program», and export it as a"
          + " `«.png»` file."),
  ENDING_TWICE(
      "In the code, write only `\"«cat»\"`. The ending is added for you, which made it"
          + " `«cat.png.png»`."),
  FOLDER_IN_NAME(
      "There is a file `«shooter/ufo.png»`, and the folders in a name must match too. Did you"
          + " mean `\"«shooter/ufo»\"`?"),
  OTHER_FOLDER(
      "`«src/main/java/game/cat.png»` is in a folder where the game does not look. Move"
          + " it to the other pictures and sounds, which a copy keeps in"
          + " `src/main/resources`."),
  NOT_SAVED(
      "If the game saves this file, there is none until it first does, so test `!= null`."
          + " A file that it only reads belongs in `src/main/resources`."
          + " In the workbench, add it under Files."),
  NO_FILE(
      "Nothing like `«cat.png»` was found. A copy keeps its pictures and sounds in"
          + " `src/main/resources`. In the workbench, add one with Files and Bring in."),
  CUT_SHORT(
      "`«cat.png»` is empty or cut short. Was only a part of it saved, copied or downloaded?"
          + " Get it again.",
      "cannot be read. Save it again"),
  OTHER_INSIDE(
      "`«cat.png»` is damaged, or is another kind of file inside. A new name does not change"
          + " what is inside, so open it in «a paint program», and export it again."),
  PICTURE_KIND(
      "A game cannot read a picture such as `«cat.webp»`. Open it in a paint program, and export it"
          + " as a `.png` file."),
  PRINT_JPEG(
      "`«cat.jpg»` is a JPEG of a kind that a game cannot read, such as CMYK, which is for printing."
          + " Open it in a paint program, and export it as a `.png` file."),
  COMPRESSED(
      "`«hit.wav»` is damaged or compressed. Open it in a sound editor, and export it as WAV:"
          + " 16-bit PCM, 44100 Hz, mono or stereo."),
  UNUSUAL_SOUND(
      "`«hit.wav»` has «6» channel(s) at «48000» Hz. Open it in a sound editor, and export it as"
          + " WAV: 16-bit PCM, 44100 Hz, mono or stereo.");

  private final Advice advice;

  CrashCause(String text, String... signs) {
    advice = new Advice(text, List.of(signs));
  }

  @Override
  public Advice advice() {
    return advice;
  }
}
