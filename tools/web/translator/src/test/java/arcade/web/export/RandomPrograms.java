package arcade.web.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes programs in the Java of a first course, by the grammar in programs.txt. */
public final class RandomPrograms {
  private static final Pattern RULE = Pattern.compile("@(\\w+)");

  /** Below this many rules, each takes its first choice, so that a program ends. */
  private static final int DEEPEST = 6;

  private final Map<String, List<String>> rules = new HashMap<>();
  private Random random;
  private int choicesMade;

  public RandomPrograms(String grammar) {
    List<String> choices = new ArrayList<>();
    for (String line : grammar.lines().filter(it -> !it.matches("(#.*)?")).toList()) {
      if (line.startsWith(" ")) {
        choices.addAll(List.of(line.strip().split(" ¦ ")));
      } else {
        choices = new ArrayList<>();
        rules.put(line, choices);
      }
    }
  }

  /** The sketch, and after it the programs, of which it runs one in each frame. */
  public String source(String sketch, int firstSeed, int count) {
    StringBuilder programs = new StringBuilder(sketch);
    StringBuilder cases = new StringBuilder();
    for (int seed = firstSeed; seed < firstSeed + count; seed++) {
      random = new Random(new Random(seed).nextLong());
      programs.append(expand("program", 0).replace("#", "" + seed)).append('¶');
      cases.append("case %d -> new P%d();".formatted(seed - firstSeed, seed));
    }
    programs.append("class Programs { static Base make(int k) { return switch (k) {");
    programs.append(cases).append("default -> null; }; } }");
    List<String> lines = new ArrayList<>();
    for (String line : programs.toString().replace("\\b", "").split("\\R|¶")) {
      lines.add(line.replace("LINE", "" + (lines.size() + 1)));
    }
    return String.join("\n", lines);
  }

  private String expand(String rule, int depth) {
    List<String> choices = rules.get(rule);
    boolean mustEnd = depth > DEEPEST && RULE.matcher(String.join("", choices)).find();
    String choice = choices.get(mustEnd ? 0 : random.nextInt(choices.size()));
    return RULE.matcher(choice.replace("€", "" + choicesMade++))
        .replaceAll(it -> Matcher.quoteReplacement(expand(it.group(1), depth + 1)));
  }
}
