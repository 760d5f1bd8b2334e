package arcade.workbench.marking;

import arcade.marking.handin.StudentsAnswers;
import arcade.marking.handin.StudentsAnswers.AnswersFile;
import arcade.marking.results.TextSheet;
import java.io.IOException;

/** What the class's progress asks of the marking worker. */
final class ProgressMessages {
  private ProgressMessages() {}

  static PlainObject answersIn(PlainObject request) throws IOException {
    return PlainObject.create()
        .with(
            "students",
            StudentsAnswers.ofClass(request.list("drops", DroppedNode::allIn)),
            student ->
                PlainObject.create()
                    .with("name", student.student().toString())
                    .with("doubts", student.doubts())
                    .with("files", student.files(), ProgressMessages::messageOf));
  }

  static PlainObject sheetOf(PlainObject request) throws IOException {
    String text = TextSheet.of(request.list("rows", row -> row.texts("cells")));
    return PlainObject.create().with("file", Blob.of(text, "text/csv"));
  }

  private static PlainObject messageOf(AnswersFile file) {
    return PlainObject.create()
        .with("path", file.path())
        .with("student", file.student().toString())
        .with("owner", file.owner())
        .with("index", Blob.of("", "application/json").plus(file.index()))
        .with("problem", file.problem());
  }
}
