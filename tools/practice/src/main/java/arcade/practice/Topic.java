package arcade.practice;

import java.util.List;
import java.util.stream.Stream;

/**
 * A topic of AP Computer Science A, as revised for 2025.
 *
 * @param number its unit and its place in that, such as 1.15
 * @param name our own short one
 */
public record Topic(String number, String name) {
  private static final String TABLE =
      """
      1.1 Programs and compilers; 1.2 Variables and types; 1.3 Expressions and output;
      1.4 Assignment and input; 1.5 Casting and range; 1.6 Compound assignment;
      1.7 APIs and libraries; 1.8 Comments and preconditions; 1.9 Method signatures;
      1.10 Calling class methods; 1.11 Math; 1.12 Objects as instances; 1.13 Creating objects;
      1.14 Calling instance methods; 1.15 String methods;
      2.1 Selection and repetition; 2.2 Boolean expressions; 2.3 If; 2.4 Nested if;
      2.5 Compound booleans; 2.6 Comparing booleans and objects; 2.7 While loops; 2.8 For loops;
      2.9 Standard loop algorithms; 2.10 String algorithms; 2.11 Nested loops; 2.12 Counting steps;
      3.1 Abstraction and design; 3.2 The impact of programs; 3.3 Anatomy of a class;
      3.4 Constructors; 3.5 Writing methods; 3.6 Passing and returning references;
      3.7 Class variables and methods; 3.8 Scope and access; 3.9 The keyword this;
      4.1 The ethics of data; 4.2 Data sets; 4.3 Arrays; 4.4 Array traversal; 4.5 Array algorithms;
      4.6 Text files; 4.7 Wrapper classes; 4.8 ArrayList methods; 4.9 ArrayList traversal;
      4.10 ArrayList algorithms; 4.11 2D arrays; 4.12 2D traversal; 4.13 2D algorithms;
      4.14 Searching; 4.15 Sorting; 4.16 Recursion; 4.17 Recursive searching and sorting;
      """;

  /** In the course's order. */
  public static final List<Topic> ALL =
      Stream.of(TABLE.split(";\\s"))
          .map(entry -> entry.split(" ", 2))
          .map(parts -> new Topic(parts[0], parts[1]))
          .toList();

  static boolean exists(String number) {
    return ALL.stream().anyMatch(topic -> topic.number.equals(number));
  }
}
