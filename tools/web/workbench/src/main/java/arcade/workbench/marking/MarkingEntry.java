package arcade.workbench.marking;

import arcade.exercises.assignment.Assignment;
import arcade.marking.Coursework;
import arcade.marking.evidence.KnownCode;
import arcade.marking.results.MarkScheme;
import arcade.track.TrackException;
import java.io.IOException;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Where the marking worker starts. It answers each MarkingRequest of messages.js. */
public final class MarkingEntry {
  private final PackedLessons lessons = new PackedLessons(track());
  private PageMarker marker;
  private PageResults results;

  @JSFunctor
  private interface Answerer extends JSObject {
    PlainObject answer(PlainObject request);
  }

  private MarkingEntry() {}

  public static void main(String[] args) {
    MarkingEntry entry = new MarkingEntry();
    serve(request -> entry.responseTo(request));
  }

  private PlainObject responseTo(PlainObject request) {
    try {
      return PlainObject.create().with("answer", answer(request));
    } catch (TrackException | IOException e) {
      return PlainObject.create().with("problem", e.getMessage());
    } catch (RuntimeException | Error e) {
      return PlainObject.create().with("problem", "The marking went wrong: " + e);
    }
  }

  private PlainObject answer(PlainObject request) throws IOException {
    int index = request.number("index");
    return switch (request.text("type")) {
      case "start" -> start(request);
      case "findAssignment" -> DroppedAssignment.find(request, lessons);
      case "add" -> marker.add(DroppedNode.allIn(request));
      case "open" -> marker.open(marker.handIns.get(index));
      case "finish" -> results.put(index, request.object("checked"));
      case "review" -> results.review(index, request.object("review"));
      case "leaveOut" -> results.leaveOut(index, request.text("student"));
      case "rows" -> results.rows();
      case "summary" -> results.summary();
      case "useEarlierMarks" -> results.useEarlierMarks(request);
      case "marksFile" -> results.marksFile();
      case "gradebook" -> results.gradebook(request);
      case "studentPage" -> results.studentPage(index);
      case "classPage" -> results.classPage();
      case "answers" -> ProgressMessages.answersIn(request);
      case "textSheet" -> ProgressMessages.sheetOf(request);
      case "openZip" -> OneProject.open(DroppedNode.zip(request.blob("file")), lessons);
      default -> throw new IllegalArgumentException(request.text("type"));
    };
  }

  private PlainObject start(PlainObject request) throws IOException {
    Coursework work =
        request.has("assignment")
            ? DroppedAssignment.courseworkIn(request.object("assignment"), lessons)
            : lessons.courseworkOf(request.text("lesson"));
    Optional<Assignment> assignment = work.assignment();
    marker = new PageMarker(work, lessons);
    MarkScheme scheme =
        assignment.isPresent() ? MarkScheme.of(assignment.get()) : lessons.schemeOf(work);
    KnownCode known = KnownCode.unpack(track().text("knownCode"));
    results = new PageResults(marker, scheme, work.knownCodeIn(known));
    return assignment.isPresent()
        ? GameMessages.of(work, scheme, DroppedAssignment.checkNamesOf(assignment.get()))
            .with("ownChecks", DroppedAssignment.checksOf(assignment.get()))
        : GameMessages.of(work, scheme, lessons.checkNamesOf(work.start()));
  }

  @JSBody(script = "return arcadeHost.track;")
  static native PlainObject track();

  @JSBody(params = "answerer", script = "arcadeHost.serve(answerer);")
  private static native void serve(Answerer answerer);
}
