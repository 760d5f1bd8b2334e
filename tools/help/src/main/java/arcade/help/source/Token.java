package arcade.help.source;

import java.util.Set;

/**
 * A word, a number, a string or a piece of punctuation.
 *
 * @param index its place among the source's tokens
 * @param indent that of its line
 */
public record Token(String text, int index, int start, int line, int indent) {
  public static final Set<String> PRIMITIVES =
      Set.of("boolean", "byte", "char", "double", "float", "int", "long", "short");
  public static final Set<String> KEYWORDS =
      Set.of(
          ("abstract boolean break byte case catch char class const continue default do double else"
                  + " enum extends false final finally float for goto if implements import"
                  + " instanceof int interface long native new null package private protected"
                  + " public return short static super switch this throw throws true try void while")
              .split(" "));

  public int end() {
    return start + text.length();
  }

  public boolean is(String... texts) {
    for (String wanted : texts) {
      if (text.equals(wanted)) {
        return true;
      }
    }
    return false;
  }

  public boolean isWord() {
    return !text.isEmpty() && Character.isJavaIdentifierStart(text.charAt(0));
  }

  public boolean isName() {
    return isWord() && !KEYWORDS.contains(text);
  }

  public boolean isNumber() {
    return !text.isEmpty() && Character.isDigit(text.charAt(0));
  }

  public boolean isString() {
    return text.startsWith("\"");
  }
}
