package arcade.workbench;

import arcade.checks.CheckSuite;
import arcade.checks.Verdict;
import arcade.exercises.Copy;
import arcade.exercises.Exercises;
import arcade.exercises.assignment.Assignment;
import arcade.marking.Coursework;
import arcade.marking.KnownCodeReader;
import arcade.marking.MarkedHandIn;
import arcade.marking.RowMaker;
import arcade.marking.evidence.ClassEvidence;
import arcade.marking.evidence.KnownCode;
import arcade.marking.handin.AssembledGame;
import arcade.marking.handin.FileNode;
import arcade.marking.handin.GameFinder;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInContents;
import arcade.marking.handin.Roster;
import arcade.marking.handin.StartingPoint;
import arcade.marking.handin.TrackOrigins;
import arcade.marking.handin.UnusableHandInException;
import arcade.marking.results.Gradebook;
import arcade.marking.results.MarkRow;
import arcade.marking.results.MarkScheme;
import arcade.marking.results.MarkSheet;
import arcade.marking.results.Marks;
import arcade.marking.results.OptionNames;
import arcade.marking.results.ReportPages;
import arcade.marking.results.SheetFile;
import arcade.track.Track;
import arcade.track.TrackException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers on a JVM the facts that marking-worker-driver.js gathers in a page, in its order. */
final class JvmMarking {
  private final Coursework work;
  private final MarkScheme scheme;
  private final KnownCode known;
  private final GameFinder finder;

  JvmMarking(Track track, String lesson) {
    CheckSuite checks = CheckSuite.ofAny(new Exercises(track.resolve(lesson).lesson()));
    work = Coursework.of(checks);
    scheme = MarkScheme.of(checks);
    known = KnownCodeReader.read(track, checks);
    TrackOrigins origins = new TrackOrigins(track);
    finder = new GameFinder(origins, origins.named(lesson));
  }

  JvmMarking(Track track, Assignment assignment) {
    CheckSuite checks = CheckSuite.of(assignment, Copy.baseOf(assignment, track));
    work = Coursework.of(checks);
    scheme = MarkScheme.of(checks);
    known = KnownCodeReader.read(track, checks);
    finder = new GameFinder(new TrackOrigins(track), assignment, work.start());
  }

  /** The first check fails, so that every cause of a low mark is noted. */
  List<Verdict> verdicts() {
    Verdict failed = new Verdict(Verdict.Cause.UNMET_EXPECTATION, "No <meteor>.", "c2NyZWVu");
    return work.checks().stream()
        .map(title -> title.equals(work.checks().get(0)) ? failed : Verdict.DONE)
        .toList();
  }

  List<String> markClass(Path place) throws IOException {
    try (Roster roster = Roster.read(place, file -> false)) {
      List<String> facts = new ArrayList<>(roster.passedOver());
      MarkSheet marks = MarkSheet.empty(scheme);
      ReportPages pages = new ReportPages(work.title(), marks);
      ClassEvidence evidence = new ClassEvidence(known);
      RowMaker rows = new RowMaker(work, roster.handIns().size() == 1);
      for (HandIn handIn : roster.handIns()) {
        facts.addAll(List.of("" + handIn.student(), handIn.fileIfNamedAsTyped().orElse("")));
        MarkedHandIn marked = mark(handIn, rows, facts);
        MarkRow row = marks.put(marked);
        evidence.add(row.student(), marked.code());
        String page = pages.ofStudent(row, marked, Optional.empty());
        facts.add(ReportPages.nameFor(row.student()) + "\n" + page);
      }
      facts.add("marks.csv\n" + marks.text());
      facts.add("index.html\n" + pages.ofClass(page -> true, evidence));
      return facts;
    }
  }

  List<String> fillSheets(
      byte[] earlier, byte[] gradebook, Optional<String> column, Optional<Integer> pass)
      throws IOException {
    List<String> facts = new ArrayList<>();
    try {
      MarkSheet marks = MarkSheet.read(sheet("marks.csv", earlier), Marks.AB);
      facts.add("marks.csv\n" + marks.text());
      if (gradebook.length > 0) {
        SheetFile file = sheet("grades.csv", gradebook);
        Gradebook filled = Gradebook.read(file, work, column, Marks.AB, OptionNames.PAGE);
        pass.ifPresent(filled::passAt);
        List<String> notes = filled.fill(marks, false);
        facts.add("grades-filled.csv\n" + filled.text());
        facts.addAll(List.of(filled.place(), filled.warning().orElse("")));
        facts.addAll(notes);
      }
    } catch (TrackException e) {
      facts.add(e.getMessage());
    }
    return facts;
  }

  private MarkedHandIn mark(HandIn handIn, RowMaker rows, List<String> facts) throws IOException {
    try (HandInContents contents = HandInContents.of(handIn)) {
      List<AssembledGame> games = finder.gamesIn(contents);
      for (AssembledGame game : games) {
        facts.add(game.origin().map(StartingPoint::word).orElse(""));
        facts.addAll(game.doubts());
        game.sources().forEach((name, text) -> facts.addAll(List.of(name, text)));
        for (Map.Entry<String, FileNode> asset : game.assets().entrySet()) {
          try (InputStream bytes = asset.getValue().open()) {
            facts.add(asset.getKey() + " " + Arrays.hashCode(bytes.readAllBytes()));
          }
        }
      }
      return rows.checked(handIn, games.get(0), verdicts(), "");
    } catch (UnusableHandInException e) {
      return rows.notMarked(handIn, e.getMessage());
    }
  }

  private static SheetFile sheet(String name, byte[] bytes) throws IOException {
    return SheetFile.read(name, new ByteArrayInputStream(bytes));
  }
}
