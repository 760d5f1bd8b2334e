package arcade.web.compiler;

import arcade.help.CompilerMessage;
import arcade.help.ProblemReport;
import java.util.List;
import org.teavm.jso.JSObject;

/** The result of a job, for the page. The class of this name in worker.js implements this. */
public interface WorkerReply extends JSObject {
  void note(
      String kind, String file, int line, String words, String excerpt, String help, String text);

  /** The last note is about a name that Java cannot find. */
  void markUnknownName(String missingClass);

  /** Adds a part to the report. */
  void part(String role, String text);

  void set(String name, String text);

  /** The kind is "error" or "warning". */
  static void addNotes(
      WorkerReply reply, String kind, List<CompilerMessage> notes, ProblemReport report) {
    for (CompilerMessage it : notes) {
      reply.note(kind, it.file(), it.line(), it.words(), it.excerpt(), it.help(), it.text());
      if (it.isUnknownName()) {
        reply.markUnknownName(it.missingClass());
      }
    }
    report.parts().forEach(it -> reply.part(it.role().name(), it.text()));
  }
}
