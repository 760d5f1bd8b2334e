package arcade.web.jdk.support;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a Scanner has read, and its place in that. It reads on only when it cannot answer without,
 * since that may wait for a typed line. Only the methods that take a pattern link TeaVM's regular
 * expressions, which are large.
 */
public final class ScannedText {
  private static final String LINE_ENDS = "\n\r\u0085\u2028\u2029";
  private static final String WIDE_SPACES =
      "\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u2028\u2029\u205f\u3000";
  private static final int CHUNK = 8192;

  /** The index of the first letter that has not been taken. */
  public int position;

  /** What ended the source, if it failed. */
  public IOException failure;

  private String text;
  private Readable source;
  private boolean ended;

  /** Null for white space. */
  private Function<String, Matcher> delimiter;

  public ScannedText(String whole) {
    text = whole.toString();
    ended = true;
  }

  public ScannedText(Readable source) {
    text = "";
    this.source = source;
  }

  public void useDelimiter(Pattern pattern) {
    delimiter = pattern::matcher;
  }

  public void useWhiteSpace() {
    delimiter = null;
  }

  /** Passes over a delimiter, and gives the token after it without taking it. Null at the end. */
  public String peekToken() {
    return delimiter == null ? peekWord(true) : peekDelimited(true);
  }

  /** Is there another token? Its end may not have been typed yet. */
  public boolean hasToken() {
    int start = position;
    String token = delimiter == null ? peekWord(false) : peekDelimited(false);
    position = start;
    return token != null;
  }

  /** The rest of this line, without taking it. Null at the end. */
  public String peekLine() {
    int end = position;
    while (has(end) && LINE_ENDS.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return has(position) ? text.substring(position, end) : null;
  }

  /** Takes the rest of this line, and its end. Null at the end. */
  public String takeLine() {
    String line = peekLine();
    position += line == null ? 0 : line.length();
    if (has(position) && text.charAt(position++) == '\r' && has(position)) {
      position += text.charAt(position) == '\n' ? 1 : 0;
    }
    return line;
  }

  /**
   * Takes all up to the end of the next match, and gives that match or null.
   *
   * @param horizon how many letters to look at
   * @param here whether the match must start at the position
   */
  public String takeMatch(Pattern pattern, int horizon, boolean here) {
    while (true) {
      readWhatIsReady();
      boolean isWhole = ended || text.length() - position >= horizon;
      int end = position + Math.min(horizon, text.length() - position);
      Matcher match = pattern.matcher(text).region(position, end);
      match.useTransparentBounds(true).useAnchoringBounds(false);
      boolean found = here ? match.lookingAt() : match.find();
      if (isWhole || found && !match.hitEnd()) {
        position = found ? match.end() : position;
        return found ? match.group() : null;
      }
      read();
    }
  }

  public void close() {
    try {
      if (source instanceof Closeable open) {
        open.close();
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  private String peekWord(boolean whole) {
    while (has(position) && isWhiteSpace(text.charAt(position))) {
      position++;
    }
    int end = position;
    while ((whole || end == position) && has(end) && !isWhiteSpace(text.charAt(end))) {
      end++;
    }
    return end > position ? text.substring(position, end) : null;
  }

  /** Character.isWhitespace would link in the tables of Unicode. */
  private static boolean isWhiteSpace(char letter) {
    return letter >= '\t' && letter <= '\r'
        || letter >= '\u001c' && letter <= ' '
        || letter > '~' && WIDE_SPACES.indexOf(letter) >= 0;
  }

  private String peekDelimited(boolean whole) {
    for (; ; read()) {
      readWhatIsReady();
      Matcher match = delimiter.apply(text);
      int start = match.find(position) && match.start() == position ? match.end() : position;
      // A delimiter of no length cannot end a token where it starts.
      boolean found = match.find(start) && (match.end() > start || match.find());
      if (ended || (found || !whole) && start < text.length()) {
        position = start;
        int end = found ? match.start() : text.length();
        return start < text.length() ? text.substring(start, end) : null;
      }
    }
  }

  /** Is there a letter at this index? It waits to find out. */
  private boolean has(int index) {
    while (index >= text.length() && !ended) {
      read();
    }
    return index < text.length();
  }

  /** A match must not be cut short where a file's chunk happens to end. */
  private void readWhatIsReady() {
    try {
      while (!ended && source instanceof Reader reader && reader.ready()) {
        read();
      }
    } catch (IOException e) {
      end(e);
    }
  }

  private void read() {
    char[] chunk = new char[CHUNK];
    try {
      int count = source.read(CharBuffer.wrap(chunk));
      ended = count < 0;
      text = ended ? text : text.concat(new String(chunk, 0, count));
    } catch (IOException e) {
      end(e);
    }
  }

  private void end(IOException cause) {
    failure = cause;
    ended = true;
  }
}
