package arcade.book.macro;

import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Curls the double quotation marks of running text. Those in code stay straight. */
final class CurlyQuotes {
  private CurlyQuotes() {}

  static void curl(Element paragraph) {
    char before = ' ';
    for (TextNode node : paragraph.nodeStream(TextNode.class).toList()) {
      boolean code = node.parent().closest("code, kbd") != null;
      char[] letters = node.getWholeText().toCharArray();
      for (int index = 0; index < letters.length; index++) {
        if (letters[index] == '"' && !code) {
          letters[index] = Character.isWhitespace(before) || before == '(' ? '“' : '”';
        }
        before = letters[index];
      }
      node.text(new String(letters));
    }
  }
}
