package arcade.compiler;

import arcade.help.CompilerMessage;
import arcade.help.ProblemReport;
import java.util.List;
import org.teavm.jso.JSObject;

/** What a compiler tells its worker. The class Answer in worker.js implements this. */
public interface Answer extends JSObject {
  void note(
      String kind, String file, int line, String words, String excerpt, String help, String text);

  /** Adds a part to the report. */
  void part(String role, String text);

  void set(String name, String text);

  /** The kind is "error" or "warning". */
  static void tell(Answer answer, String kind, List<CompilerMessage> notes, ProblemReport report) {
    for (CompilerMessage it : notes) {
      answer.note(kind, it.file(), it.line(), it.words(), it.excerpt(), it.help(), it.text());
    }
    report.parts().forEach(it -> answer.part(it.role().name(), it.text()));
  }
}
