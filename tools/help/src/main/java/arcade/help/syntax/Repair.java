package arcade.help.syntax;

import arcade.help.source.SourceText;
import arcade.help.source.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * A guess at what was meant: other text from start up to end. It moves no line.
 *
 * @param names for the mistake's advice, which is then given the mended line too
 */
record Repair(int start, int end, String text, SyntaxMistake mistake, List<Object> names) {
  static Repair after(Token token, String text, SyntaxMistake mistake, Object... names) {
    return new Repair(token.end(), token.end(), text, mistake, List.of(names));
  }

  static Repair replacing(Token token, String text, SyntaxMistake mistake, Object... names) {
    return new Repair(token.start(), token.end(), text, mistake, List.of(names));
  }

  SourceText applyTo(SourceText source) {
    return source.with(start, end, text);
  }

  String help(SourceText source) {
    List<Object> all = new ArrayList<>(names);
    all.add(source.lineWith(start, end, text));
    return mistake.say(all.toArray());
  }
}
