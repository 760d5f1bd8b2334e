package arcade.compiler;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** What our tools use, and TeaVM's JDK lacks. */
public final class Lacks {
  private Lacks() {}

  public static Stream<String> lines(String text) {
    return new BufferedReader(new StringReader(text)).lines();
  }

  public static Stream<MatchResult> results(Matcher matcher) {
    List<MatchResult> found = new ArrayList<>();
    while (matcher.find()) {
      found.add(matcher.toMatchResult());
    }
    return found.stream();
  }

  public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
    StringBuffer text = new StringBuffer();
    while (matcher.find()) {
      matcher.appendReplacement(text, replacement.apply(matcher));
    }
    return matcher.appendTail(text).toString();
  }

  public static <T> Stream<T> ofNullable(T item) {
    return item == null ? Stream.empty() : Stream.of(item);
  }
}
