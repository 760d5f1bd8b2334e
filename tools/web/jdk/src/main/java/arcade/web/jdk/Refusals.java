package arcade.web.jdk;

import arcade.web.jdk.rewrite.ClassFiles;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The calls that cannot work in a page, as refusals.txt lists them. */
public final class Refusals {
  private final Map<Pattern, String> adviceByCall = new LinkedHashMap<>();

  public Refusals() {
    String advice = "";
    String text =
        new String(ClassFiles.resource("/arcade/web/jdk/refusals.txt"), StandardCharsets.UTF_8);
    for (String line : text.lines().filter(it -> !it.isBlank() && !it.startsWith("#")).toList()) {
      if (line.startsWith(" ")) {
        adviceByCall.put(Pattern.compile(line.strip()), advice);
      } else {
        advice = line;
      }
    }
  }

  /** What to do instead of a call such as java/lang/Thread.start()V, if it is refused. */
  public Optional<String> adviceFor(String call) {
    return adviceByCall.keySet().stream()
        .filter(pattern -> pattern.matcher(call).lookingAt())
        .map(adviceByCall::get)
        .findFirst();
  }
}
