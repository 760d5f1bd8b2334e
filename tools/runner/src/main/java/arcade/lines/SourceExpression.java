package arcade.lines;

import static arcade.lines.OpenCall.NO_VALUE;

import java.util.ArrayList;
import java.util.List;

/**
 * A part of a line, such as tiles[r][c], which can be written out, and worked out without running
 * any of the game's code. The weaver writes it in postfix form. Each word of that is a kind, and
 * then as many as it needs of a number, :name and :class. The kinds are v, a variable; t, this; #,
 * an int; a dot, a field; s, a static field; [, an item; l, a length; m, a call with that many
 * parts; an operator; and ?, anything else.
 */
final class SourceExpression {
  private static final String OPERATORS = "+-*/%";

  final char kind;
  final String name;
  final List<SourceExpression> parts = new ArrayList<>();

  private final int number;
  private final String owner;
  private String text;

  private SourceExpression(String word, List<SourceExpression> stack) {
    List<String> fields = ValueFormat.split(word.substring(1), ':');
    kind = word.charAt(0);
    number = fields.get(0).isEmpty() ? 0 : Integer.parseInt(fields.get(0));
    name = fields.size() > 1 ? fields.get(1) : "";
    owner = fields.size() > 2 ? fields.get(2) : "";
    int count = kind == '[' || isOperator() ? 2 : kind == '.' || kind == 'l' ? 1 : 0;
    for (int i = kind == 'm' ? number : count; i > 0; i--) {
      parts.add(0, stack.remove(stack.size() - 1));
    }
  }

  static SourceExpression parse(String postfix) {
    List<SourceExpression> stack = new ArrayList<>();
    for (String word : ValueFormat.split(postfix, ' ')) {
      stack.add(new SourceExpression(word, stack));
    }
    return stack.get(0);
  }

  boolean isVariableOrField() {
    return kind == 'v' || kind == '.' || kind == 's';
  }

  private boolean isOperator() {
    return OPERATORS.indexOf(kind) >= 0;
  }

  /** As its author wrote it. An implied this is empty, and what is not known is an ellipsis. */
  String text() {
    text = text == null ? write(null, null) : text;
    return text;
  }

  /** The same with the value of each index, as in tiles[12][3]. */
  String textIn(OpenCall call, ObjectLayouts layouts) {
    return text().indexOf('[') < 0 ? text() : write(call, layouts);
  }

  private String write(OpenCall call, ObjectLayouts layouts) {
    if (parts.isEmpty()) {
      return kind == '#' ? String.valueOf(number) : name;
    } else if (isOperator()) {
      return operand(0) + " " + kind + " " + operand(1);
    }
    String first = parts.get(0).write(call, layouts);
    if (kind == '[') {
      Object index = call == null ? NO_VALUE : parts.get(1).valueIn(call, layouts);
      return first
          + "["
          + (index instanceof Integer it ? it.toString() : parts.get(1).text())
          + "]";
    }
    StringBuilder member = new StringBuilder(first.isEmpty() ? name : first + "." + name);
    for (int i = 1; i < parts.size(); i++) {
      SourceExpression argument = parts.get(i);
      member.append(i == 1 ? "(" : ", ").append(argument.kind == 't' ? "this" : argument.text());
    }
    return member + (kind != 'm' ? "" : parts.size() == 1 ? "()" : ")");
  }

  private String operand(int side) {
    SourceExpression part = parts.get(side);
    boolean bindsLooser = part.strength() < strength() + side;
    return part.isOperator() && bindsLooser ? "(" + part.text() + ")" : part.text();
  }

  private int strength() {
    return kind == '+' || kind == '-' ? 0 : 1;
  }

  /** Its value now, or NO_VALUE if that cannot be had by looking. */
  Object valueIn(OpenCall call, ObjectLayouts layouts) {
    Object first = parts.isEmpty() ? null : parts.get(0).valueIn(call, layouts);
    if (isOperator()) {
      return first instanceof Integer left
              && parts.get(1).valueIn(call, layouts) instanceof Integer right
          ? calculate(left, right)
          : NO_VALUE;
    } else if (kind == 'v' || kind == 't' || kind == '#') {
      Object self = call.self == null ? NO_VALUE : call.self;
      return kind == 'v' ? call.values[number] : kind == 't' ? self : Integer.valueOf(number);
    }
    Object holder = kind == 's' ? layouts.staticsOf(owner) : first;
    if (holder == null || holder == NO_VALUE) {
      return NO_VALUE;
    }
    ObjectLayout layout = layouts.of(holder);
    if (kind == '.' || kind == 's') {
      int index = number >= 0 ? number : layout.fieldNames.lastIndexOf(name);
      return index < 0 ? NO_VALUE : layout.field(holder, index);
    } else if (layout.hasItems && (kind == 'l' || name.equals("size") && parts.size() == 1)) {
      return layout.countOf(holder);
    }
    boolean isItem = kind == '[' || name.equals("get") && holder instanceof List;
    return isItem
            && parts.size() == 2
            && parts.get(1).valueIn(call, layouts) instanceof Integer index
            && index >= 0
            && index < layout.countOf(holder)
        ? layout.item(holder, index)
        : NO_VALUE;
  }

  private Object calculate(int left, int right) {
    if (kind == '/' || kind == '%') {
      return right == 0 ? NO_VALUE : Integer.valueOf(kind == '/' ? left / right : left % right);
    }
    return kind == '+' ? left + right : kind == '-' ? left - right : left * right;
  }
}
