package arcade.lines;

import java.util.List;
import java.util.function.Consumer;

/** Writes a report as the JSON that messages.js describes. */
public final class ReportJson {
  private final StringBuilder json = new StringBuilder();

  private ReportJson() {}

  public static String of(LineReport report) {
    ReportJson writer = new ReportJson();
    writer.write(report);
    return writer.json.toString();
  }

  private void write(LineReport report) {
    json.append("{\"frame\":").append(report.frame);
    key("lines").append(report.lines);
    key("leftOut").append(report.gapBefore < 0 ? "null" : "{\"before\":" + report.gapBefore);
    if (report.gapBefore >= 0) {
      text("words", report.gapWords).append('}');
    }
    text("ending", report.ending);
    text("crashValues", report.crashValues);
    list("found", report.found, step -> json.append((int) step));
    list("texts", report.texts, this::quote);
    key("exact").append('{');
    for (int i = 0; i < report.exact.size(); i++) {
      if (report.exact.get(i) != null) {
        text(String.valueOf(i), report.exact.get(i));
      }
    }
    json.append('}');
    list("methods", report.methods, this::method);
    list("classes", report.classes, this::type);
    list("objects", report.objects, this::object);
    list("calls", report.calls, this::call);
    table("steps", report.steps).append('}');
    table("changes", report.changes).append('}');
    table("drawings", report.drawings).append('}');
    table("output", report.output);
    list("text", report.outputTexts, this::quote).append("}}");
  }

  private void method(LineReport.MethodRow it) {
    json.append('{');
    text("file", it.file());
    text("name", it.name());
    text("owner", it.owner());
    numbers("lines", it.lines());
    key("parameters").append(it.parameters());
    key("variables").append('[');
    for (int i = 0; i < it.variableNames().size(); i++) {
      separate();
      declaration(it.variableNames().get(i) + " " + it.variableTypes().get(i));
    }
    json.append("]}");
  }

  private void type(LineReport.ClassRow it) {
    json.append('{');
    text("name", it.name());
    text("shape", it.shape());
    list("layers", it.layers(), this::layer).append('}');
  }

  private void layer(List<String> layer) {
    json.append('{');
    text("name", layer.get(0));
    list("fields", layer.subList(1, layer.size()), this::declaration).append('}');
  }

  private void declaration(String nameAndType) {
    int space = nameAndType.indexOf(' ');
    json.append('{');
    text("name", nameAndType.substring(0, space));
    text("type", nameAndType.substring(space + 1)).append('}');
  }

  private void object(LineReport.ObjectRow it) {
    json.append('{');
    text("name", it.name());
    key("number").append(it.number());
    key("type").append(it.type());
    key("from").append(it.from());
    numbers("fields", it.fields());
    numbers("items", it.items());
    key("count").append(it.count()).append(it.unread() ? ",\"unread\":true}" : "}");
  }

  private void call(LineReport.CallRow it) {
    json.append('{');
    key("method").append(it.method());
    key("caller").append(it.caller());
    key("callerLine").append(it.callerLine());
    key("self").append(it.self());
    numbers("values", it.values());
    key("why").append(it.why()).append('}');
  }

  /** It is left open. */
  private StringBuilder table(String name, IntTable table) {
    key(name).append('{');
    for (int column = 0; column < table.columns.length; column++) {
      key(table.columns[column]).append('[');
      for (int row = 0; row < table.size(); row++) {
        (row == 0 ? json : json.append(',')).append(table.get(row, column));
      }
      json.append(']');
    }
    return json;
  }

  private void numbers(String name, int[] numbers) {
    key(name).append('[');
    for (int number : numbers) {
      separate().append(number);
    }
    json.append(']');
  }

  private <T> StringBuilder list(String name, List<T> items, Consumer<T> writer) {
    key(name).append('[');
    for (int i = 0; i < items.size(); i++) {
      separate();
      writer.accept(items.get(i));
    }
    return json.append(']');
  }

  private StringBuilder text(String name, String text) {
    key(name);
    return quote(text);
  }

  private StringBuilder key(String name) {
    return separate().append('"').append(name).append("\":");
  }

  private StringBuilder separate() {
    char last = json.charAt(json.length() - 1);
    return last == '{' || last == '[' ? json : json.append(',');
  }

  /** With its angle brackets escaped, the text is safe inside a page's script element too. */
  private StringBuilder quote(String text) {
    json.append('"');
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter == '"' || letter == '\\') {
        json.append('\\').append(letter);
      } else if (letter < ' ' || letter == '<' || Character.isSurrogate(letter)) {
        json.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
      } else {
        json.append(letter);
      }
    }
    return json.append('"');
  }
}
