package arcade.web.export;

import arcade.web.jdk.rewrite.ClassFiles;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Links ES modules into one classic script, because a page on a disk may not load modules. It takes
 * plain imports and exports at the start of a line, and refuses any other kind, a missing name and
 * a circle.
 *
 * <p>A module is named as an import names it: {@code #runtime/clock.js} is the resource {@code
 * /web/runtime/clock.js}, which comes from that Maven module's folder src/main/web.
 */
public final class ModuleBundler {
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (?:(?:\\{([^}]*)\\}|(\\w+)) from )?['\"]([^'\"]+)['\"];");
  private static final Pattern EXPORT =
      Pattern.compile(
          "(?m)^export (?:\\{([^}]*)\\};|(default )?((?:async function|function|class|const|var)"
              + " (\\w+)))");
  private static final Pattern UNSUPPORTED = Pattern.compile("(?m)^(import|export) .*");

  /** A module's variable in the script, and its own name for each of its exports. */
  private record Linked(String variable, Map<String, String> exports) {}

  private final Map<String, String> given;
  private final Map<String, Linked> linked = new HashMap<>();
  private final List<String> importers = new ArrayList<>();
  private final StringBuilder script = new StringBuilder();

  /** Takes the text of each module that is not a resource, such as a library's, by name. */
  public ModuleBundler(Map<String, String> given) {
    this.given = given;
  }

  /** An expression that runs some modules of ours, and gives all their exports. */
  public static String scriptOf(String... entries) {
    return new ModuleBundler(Map.of()).script(entries);
  }

  /** An expression that runs some modules, and gives all their exports. */
  public String script(String... entries) {
    return "(" + function(entries) + ")(globalThis.document?.currentScript?.src)";
  }

  /** The same as a function, whose argument stands for {@code import.meta.url}. */
  public String function(String... entries) {
    StringBuilder all = new StringBuilder();
    for (String entry : entries) {
      all.append("..." + link(entry).variable + ", ");
    }
    return "($url) => {\n\"use strict\";\n" + script + "return { " + all + "};\n}";
  }

  private Linked link(String name) {
    if (importers.contains(name)) {
      throw failure("imports " + name + ", which closes a circle");
    } else if (!linked.containsKey(name)) {
      String source = withoutComments(read(name));
      importers.add(name);
      Map<String, String> exports = new TreeMap<>();
      String body = withoutExports(withLinkedImports(name, source), exports);
      Matcher left = UNSUPPORTED.matcher(body);
      if (left.find()) {
        throw failure("has a line that cannot be linked: " + left.group());
      }
      importers.remove(name);
      String variable = "$module" + linked.size();
      script.append("const " + variable + " = (() => { // " + name + "\n");
      script.append(body.replace("import.meta.url", "$url")).append("return { ");
      exports.forEach((outside, inside) -> script.append(outside + ": " + inside + ", "));
      script.append("};\n})();\n");
      linked.put(name, new Linked(variable, exports));
    }
    return linked.get(name);
  }

  private String withLinkedImports(String name, String source) {
    StringBuffer body = new StringBuffer();
    Matcher found = IMPORT.matcher(source);
    while (found.find()) {
      Linked other = link(resolve(name, found.group(3)));
      StringBuilder constants = new StringBuilder();
      String list = found.group(2) == null ? found.group(1) : "default as " + found.group(2);
      for (String[] pair : pairsIn(list)) {
        if (!other.exports.containsKey(pair[0])) {
          throw failure("imports " + pair[0] + ", which " + found.group(3) + " does not export");
        }
        constants.append("const " + pair[1] + " = " + other.variable + "." + pair[0] + ";");
      }
      found.appendReplacement(body, Matcher.quoteReplacement(constants.toString()));
    }
    return found.appendTail(body).toString();
  }

  private static String withoutExports(String source, Map<String, String> exports) {
    StringBuffer body = new StringBuffer();
    Matcher found = EXPORT.matcher(source);
    while (found.find()) {
      pairsIn(found.group(1)).forEach(pair -> exports.put(pair[1], pair[0]));
      if (found.group(3) != null) {
        exports.put(found.group(2) == null ? found.group(4) : "default", found.group(4));
      }
      found.appendReplacement(body, found.group(3) == null ? "" : found.group(3));
    }
    return found.appendTail(body).toString();
  }

  /** Reads "a, b as c" as [a, a] and [b, c]. Null has no pairs. */
  private static List<String[]> pairsIn(String list) {
    List<String[]> pairs = new ArrayList<>();
    for (String item : (list == null ? "" : list).split(",")) {
      String[] names = item.trim().split(" as ");
      if (!names[0].isEmpty()) {
        pairs.add(new String[] {names[0], names[names.length - 1]});
      }
    }
    return pairs;
  }

  private static String resolve(String importer, String path) {
    if (!path.startsWith(".")) {
      return path;
    }
    List<String> parts = new ArrayList<>(List.of(importer.split("/")));
    for (String part : ("../" + path).split("/")) {
      if (part.equals("..")) {
        parts.remove(parts.size() - 1);
      } else if (!part.equals(".")) {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }

  private String read(String name) {
    if (given.containsKey(name)) {
      return given.get(name);
    }
    byte[] file = name.startsWith("#") ? ClassFiles.resource("/web/" + name.substring(1)) : null;
    if (file == null) {
      throw failure("imports " + name + ", which does not exist");
    }
    return new String(file, StandardCharsets.UTF_8);
  }

  /** Types and manuals are a third of the text. Only a comment that begins a line is left out. */
  private static String withoutComments(String source) {
    StringBuilder code = new StringBuilder();
    boolean inComment = false;
    for (String line : source.split("\n")) {
      if (inComment || line.trim().startsWith("/**")) {
        inComment = !line.contains("*/");
        String rest = inComment ? "" : line.substring(line.indexOf("*/") + 2);
        code.append(rest.isEmpty() ? "" : rest + "\n");
      } else if (!line.trim().startsWith("//")) {
        code.append(line).append('\n');
      }
    }
    return code.toString();
  }

  private IllegalStateException failure(String problem) {
    String importer = importers.isEmpty() ? "The build" : String.join(" > ", importers);
    return new IllegalStateException(importer + " " + problem);
  }
}
