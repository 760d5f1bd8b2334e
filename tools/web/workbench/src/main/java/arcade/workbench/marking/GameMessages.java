package arcade.workbench.marking;

import arcade.checks.Verdict;
import arcade.help.CompilerMessage;
import arcade.marking.Coursework;
import arcade.marking.StudentChanges;
import arcade.marking.handin.AssembledGame;
import arcade.marking.handin.FileNode;
import arcade.marking.handin.StartingPoint;
import arcade.marking.results.MarkScheme;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns games and what was found out about them into the types of messages.js, and back. */
final class GameMessages {
  private GameMessages() {}

  /** A Coursework. */
  static PlainObject of(Coursework work, MarkScheme scheme, List<String> checkNames) {
    return PlainObject.create()
        .with("word", work.start().word())
        .with("module", work.start().label())
        .with("key", scheme.work())
        .with("outOf", scheme.outOf())
        .with(
            "rubric",
            scheme.rubric(),
            it ->
                PlainObject.create()
                    .with("name", it.name())
                    .with("detail", it.detail())
                    .with("points", it.points()))
        .with("title", work.title())
        .with("isConsole", work.start().isConsole())
        .with(
            "checks",
            IntStream.range(0, checkNames.size()).boxed().toList(),
            i ->
                PlainObject.create()
                    .with("title", work.checks().get(i))
                    .with("name", checkNames.get(i)));
  }

  /** A FoundGame. Its hand-in must be open. */
  static PlainObject of(AssembledGame game) throws IOException {
    return PlainObject.create()
        .with("sources", PlainObject.ofTexts(game.sources()))
        .with("assets", bytesOf(game.assets()))
        .with("lessonsAssets", game.origin().map(StartingPoint::assets).orElse(Set.of()))
        .with("isConsole", game.isConsole())
        .with("origin", game.origin().map(StartingPoint::word).orElse(""))
        .with("starter", PlainObject.ofTexts(StudentChanges.before(game)))
        .with("remarks", game.doubts());
  }

  static PlainObject bytesOf(Map<String, FileNode> files) throws IOException {
    PlainObject map = PlainObject.createMap();
    for (Map.Entry<String, FileNode> file : files.entrySet()) {
      try (InputStream bytes = file.getValue().open()) {
        map.putBytes(file.getKey(), SeekableBytes.read(bytes, (int) file.getValue().size()));
      }
    }
    return map;
  }

  static Verdict verdictIn(PlainObject verdict) {
    Verdict.Cause cause = Verdict.Cause.valueOf(verdict.text("cause"));
    return new Verdict(cause, verdict.text("reason"), verdict.text("screen"));
  }

  /** Its file is named as on a disk, so that RowMaker shortens it in the same way. */
  static CompilerMessage messageIn(PlainObject diagnostic) {
    String file = diagnostic.text("file");
    return new CompilerMessage(
        file.isEmpty() ? "" : "/src/main/java/" + file,
        diagnostic.number("line"),
        diagnostic.text("words"),
        diagnostic.text("excerpt"),
        diagnostic.text("help"),
        diagnostic.is("isUnknownName"),
        diagnostic.text("missingClass"));
  }
}
