package arcade.workbench.marking;

import arcade.help.CompilerMessage;
import arcade.help.CompilerReport;
import arcade.marking.Coursework;
import arcade.marking.MarkedHandIn;
import arcade.marking.RowMaker;
import arcade.marking.handin.AssembledGame;
import arcade.marking.handin.GameFinder;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.HandInContents;
import arcade.marking.handin.Origin;
import arcade.marking.handin.OriginCatalogue;
import arcade.marking.handin.Roster;
import arcade.marking.handin.Student;
import arcade.marking.handin.UnusableHandInException;
import arcade.track.compile.CompileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What Marker is to a JVM. The page compiles and checks each game between open and resultOf. */
final class PageMarker {
  /** More than a page checks at once, so that none is opened twice. */
  private static final int MOST_OPEN = 8;

  final Coursework work;
  final List<HandIn> handIns = new ArrayList<>();
  private final OriginCatalogue origins;
  private final GameFinder finder;
  private final List<String> passedOver = new ArrayList<>();

  /** They stay in handIns, so that the others keep their indexes. */
  private final List<HandIn> leftOut = new ArrayList<>();

  private final Map<HandIn, Opened> lastOpened = new LinkedHashMap<>();

  /** The games are without their assets, which would keep their zips in memory. */
  private record Opened(List<AssembledGame> games, String whyNot, boolean isBeyondPage) {}

  PageMarker(Coursework work, OriginCatalogue origins) {
    this.work = work;
    this.origins = origins;
    finder =
        work.assignment().isPresent()
            ? new GameFinder(origins, work.assignment().get(), work.start())
            : new GameFinder(origins, Optional.of(work.start()));
  }

  /** A student who is in the class already has their work replaced. */
  PlainObject add(DroppedNode dropped) throws IOException {
    Roster roster = Roster.ofDropped(dropped);
    List<Integer> unclaimed = new ArrayList<>(IntStream.range(0, handIns.size()).boxed().toList());
    unclaimed.removeIf(it -> leftOut.contains(handIns.get(it)));
    List<Integer> added = new ArrayList<>();
    for (HandIn handIn : roster.handIns()) {
      Optional<HandIn> earlier = handIn.replaceOneOf(unclaimed.stream().map(handIns::get).toList());
      Integer index = earlier.map(handIns::indexOf).orElse(handIns.size());
      if (unclaimed.remove(index)) {
        handIns.set(index, handIn);
      } else {
        handIns.add(handIn);
      }
      added.add(index);
    }
    passedOver.addAll(roster.passedOver());
    return listing()
        .with("added", added.stream().mapToInt(it -> it).toArray())
        .with("passedOver", passedOver);
  }

  /** A namesake who remains may have another name afterwards. */
  void leaveOut(int index) {
    leftOut.add(handIns.get(index));
    HandIn.restoreNames(present());
  }

  List<Student> students() {
    return present().stream().map(HandIn::student).toList();
  }

  PlainObject listing() {
    return PlainObject.create().with("students", handIns, this::listed);
  }

  PlainObject open(HandIn handIn) {
    List<PlainObject> games = new ArrayList<>();
    Opened opened;
    try (HandInContents contents = HandInContents.of(handIn)) {
      List<AssembledGame> found = finder.gamesIn(contents);
      for (AssembledGame game : found) {
        games.add(GameMessages.of(game));
      }
      opened = new Opened(found.stream().map(AssembledGame::withoutAssets).toList(), "", false);
    } catch (UnusableHandInException e) {
      opened = new Opened(List.of(), e.getMessage(), false);
    } catch (IOException | RuntimeException e) {
      opened =
          new Opened(List.of(), "The page could not open this hand-in. " + e.getMessage(), true);
    }
    lastOpened.remove(handIn);
    lastOpened.put(handIn, opened);
    if (lastOpened.size() > MOST_OPEN) {
      lastOpened.remove(lastOpened.keySet().iterator().next());
    }
    return PlainObject.create()
        .with("games", games.subList(0, opened.games.size()), it -> it)
        .with("whyNot", handIn.withoutHiddenName(opened.whyNot));
  }

  /** Takes a CheckedGame. */
  MarkedHandIn resultOf(HandIn handIn, PlainObject checked) {
    if (!lastOpened.containsKey(handIn)) {
      open(handIn);
    }
    Opened opened = lastOpened.get(handIn);
    RowMaker rows = new RowMaker(work, handIns.size() == 1);
    if (opened.games.isEmpty()) {
      return rows.notMarked(handIn, opened.whyNot).withBeyondPage(opened.isBeyondPage);
    } else if (!checked.text("cannotRun").isEmpty()) {
      return rows.notMarked(handIn, checked.text("cannotRun")).withBeyondPage(true);
    }
    AssembledGame game = opened.games.get(checked.number("game"));
    List<CompilerMessage> messages = checked.list("diagnostics", GameMessages::messageIn);
    if (checked.list("diagnostics", it -> it.text("kind")).contains("error")) {
      return rows.notCompiled(handIn, game, new CompileException(messages));
    }
    List<String> limits = checked.list("verdicts", it -> it.text("whyNotInPage"));
    return rows.checked(
            handIn,
            game,
            checked.list("verdicts", GameMessages::verdictIn),
            CompilerReport.ofWarnings(messages))
        .withBeyondPage(limits.stream().anyMatch(it -> !it.isEmpty()));
  }

  boolean hasRightAnswer() {
    return work.assignment().isPresent()
        ? work.assignment().get().canTryAnswer()
        : work.solutions().stream().limit(1).anyMatch(it -> !it.isEmpty());
  }

  /** A FoundGame that passes the first check, on any computer that can pass one. */
  PlainObject rightAnswer() throws IOException {
    if (work.assignment().isPresent()) {
      return GameMessages.of(AssembledGame.answerOf(work.assignment().get(), work.start()));
    }
    Origin fresh = origins.editionsOf(work.start()).get(0);
    Map<String, String> sources = new TreeMap<>(fresh.sources());
    work.solutions().get(0).forEach(file -> sources.put(file.name(), file.newText()));
    return GameMessages.of(AssembledGame.of(fresh, sources));
  }

  private List<HandIn> present() {
    return handIns.stream().filter(it -> !leftOut.contains(it)).toList();
  }

  private PlainObject listed(HandIn handIn) {
    return PlainObject.create()
        .with("name", handIn.student().name())
        .with("id", handIn.student().id())
        .with("label", handIn.student().toString())
        .with(
            "namedAsTyped", leftOut.contains(handIn) ? "" : handIn.fileIfNamedAsTyped().orElse(""));
  }
}
