package arcade.marking;

import static org.junit.jupiter.api.Assertions.assertEquals;

import arcade.checks.CheckSuite;
import arcade.checks.Verdict;
import arcade.checks.Verdict.Cause;
import arcade.exercises.Exercises;
import arcade.help.CompilerMessage;
import arcade.marking.handin.AssembledGame;
import arcade.track.Program;
import arcade.track.Track;
import arcade.track.compile.Compilation;
import arcade.track.diff.FileDiff;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A teacher's flags follow from types, so that rewording a message changes none. */
class LookAtNotesTest {
  private static final Program LESSON = Track.locate().resolve("3");
  private static final CheckSuite CHECKS = CheckSuite.of(new Exercises(LESSON.lesson()));
  private static final LookAtNotes NOTES = new LookAtNotes(Coursework.of(CHECKS));
  private static final AssembledGame SOME_FILES_ONLY =
      new AssembledGame(
          Map.of(),
          Map.of(),
          false,
          Optional.empty(),
          "",
          "",
          "",
          List.of(),
          List.of(),
          List.of("game/Game.java"));
  private static final List<FileDiff> MUCH_NEW_CODE =
      List.of(
          FileDiff.between(
              "game/Boss.java",
              List.of(),
              IntStream.range(0, 500).mapToObj(i -> "int n" + i + ";").toList()));
  private static final List<String> WORDINGS =
      List.of(
          "Something else altogether.",
          "Expected a meteor.",
          "The picture rock.png is missing.",
          "There is no class Meteor. If it is yours, cannot find symbol");

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void flagFollowsTheCauseWhateverTheWords(Cause cause) {
    List<String> expected =
        switch (cause) {
          case UNMET_EXPECTATION ->
              List.of("Far more of the game was changed than this mark needs");
          case BAD_ASSET -> List.of("A file may not have been handed in");
          case FORBIDDEN, OUT_OF_MEMORY, TOO_MUCH_SAVED, TOO_MANY_THREADS -> List.of("REASON");
          case PROCESS_ENDED -> List.of("Java ended in the middle of the check");
          case CHECK_DOES_NOT_COMPILE ->
              List.of("Only some files were handed in, and they do not compile");
          case CHECK_TOO_SLOW, CHECK_BROKEN -> List.of("Not marked");
          default -> List.of();
        };
    for (String words : WORDINGS) {
      List<String> flags =
          notesOn(new Verdict(cause, words), Optional.empty()).stream()
              .map(note -> note.replace(words, "REASON").split("\\.")[0])
              .toList();
      assertEquals(expected, flags, words);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Meteor meteor; | A file may not have been handed in: the game needs Meteor.java.
          int x = speed; | Only some files were handed in, and they do not compile. Is one missing?
          Strign name; | Only some files were handed in, and they do not compile. Is one missing?
          int x = true; |
          """)
  void flagFollowsTheTypeOfACompileError(String member, String flag) throws IOException {
    Map<String, String> sources = Map.of("game/A.java", "package game; class A { " + member + " }");
    CompilerMessage real = Compilation.of(sources, sources.keySet()).errors().get(0);
    for (String words : WORDINGS) {
      CompilerMessage reworded =
          new CompilerMessage(
              "A.java", 1, words, "", words, real.isUnknownName(), real.missingClass());
      assertEquals(
          flag == null ? List.of() : List.of(flag),
          notesOn(new Verdict(Cause.GAME_DOES_NOT_COMPILE, words), Optional.of(reworded)));
    }
  }

  /** The first check has this verdict, and the others are done. */
  private static List<String> notesOn(Verdict first, Optional<CompilerMessage> error) {
    List<Verdict> verdicts =
        new ArrayList<>(Collections.nCopies(CHECKS.all().size(), Verdict.DONE));
    verdicts.set(0, first);
    return NOTES.on(SOME_FILES_ONLY, verdicts, error, MUCH_NEW_CODE);
  }
}
