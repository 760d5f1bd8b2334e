package arcade.workbench.marking;

import arcade.exercises.Criterion;
import arcade.marking.Coursework;
import arcade.marking.handin.Origin;
import arcade.marking.handin.OriginCatalogue;
import arcade.marking.handin.StartingPoint;
import arcade.marking.results.MarkScheme;
import arcade.track.TrackException;
import arcade.track.diff.FileDiff;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;

/** The track, as MarkingWorkerFile has packed it into the worker. */
final class PackedLessons implements OriginCatalogue {
  private final List<String> texts;
  private final List<Packed> all;
  private final Map<String, List<Origin>> editions = new HashMap<>();

  private record Packed(StartingPoint start, PlainObject data) {}

  PackedLessons(PlainObject track) {
    texts = track.texts("texts");
    all = track.list("programs", it -> new Packed(startOf(it), it));
  }

  @Override
  public Optional<StartingPoint> named(String word) {
    return find(word).map(Packed::start);
  }

  @Override
  public List<StartingPoint> games() {
    return all.stream().map(Packed::start).filter(it -> !it.isConsole()).toList();
  }

  @Override
  public List<Origin> editionsOf(StartingPoint start) {
    return editions.computeIfAbsent(
        start.word(),
        word ->
            dataOf(word).list("editions", it -> new Origin(start, it.text("id"), sourcesIn(it))));
  }

  /** The exercises of the lesson that a word names, or that it names a step of. */
  Coursework courseworkOf(String word) {
    String lesson = dataOf(word).text("lesson");
    StartingPoint start = named(lesson).orElseThrow();
    PlainObject work = dataOf(lesson).object("work");
    Map<String, String> fresh = editionsOf(start).get(0).sources();
    return new Coursework(
        work.text("name"),
        work.has("number") ? OptionalInt.of(work.number("number")) : OptionalInt.empty(),
        work.text("title"),
        start,
        work.object("scheme").texts("checks"),
        work.list("solutions", it -> changes(fresh, sourcesIn(it))));
  }

  MarkScheme schemeOf(Coursework work) {
    PlainObject scheme = dataOf(work.start().word()).object("work").object("scheme");
    return new MarkScheme(
        scheme.text("work"),
        work.checks(),
        scheme.list("rubric", it -> new Criterion(it.number("points"), it.text("words"))),
        scheme.number("points"));
  }

  /** The classes of those exercises' checks. */
  List<String> checkNamesOf(StartingPoint lesson) {
    return dataOf(lesson.word()).object("work").texts("checkNames");
  }

  private PlainObject dataOf(String word) {
    return find(word)
        .orElseThrow(() -> new TrackException("There is no lesson \"" + word + "\"."))
        .data;
  }

  /** As in Track, a word is a number or a folder's name, and then perhaps a step's number. */
  private Optional<Packed> find(String word) {
    String plain = word.toLowerCase(Locale.ROOT).replaceAll("(^|\\.)0+(?=\\d+(\\.|$))", "$1");
    return all.stream().filter(it -> it.data.texts("words").contains(plain)).findFirst();
  }

  private Map<String, String> sourcesIn(PlainObject owner) {
    PlainObject sources = owner.object("sources");
    return sources.map(name -> texts.get(sources.number(name)));
  }

  private static List<FileDiff> changes(Map<String, String> fresh, Map<String, String> changed) {
    List<FileDiff> changes = new ArrayList<>();
    changed.forEach(
        (name, text) ->
            changes.add(
                fresh.containsKey(name)
                    ? FileDiff.between(name, linesOf(fresh.get(name)), linesOf(text))
                    : FileDiff.added(name, linesOf(text))));
    return changes;
  }

  private static List<String> linesOf(String text) {
    return text.lines().toList();
  }

  private static StartingPoint startOf(PlainObject program) {
    PlainObject start = program.object("start");
    return new StartingPoint(
        start.text("word"),
        start.text("label"),
        start.is("isConsole"),
        new TreeSet<>(start.texts("assets")));
  }
}
