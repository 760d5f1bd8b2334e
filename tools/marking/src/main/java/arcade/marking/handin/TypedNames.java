package arcade.marking.handin;

import arcade.checks.Verdict;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Uses the name that a student typed into the workbench, which is in their download and in its file
 * name. It names a hand-in only where the school's system does not, and by itself it never joins
 * two.
 */
final class TypedNames {
  private static final String SEPARATOR = " - ";
  private static final String GROUP = "(?is)(.*\\P{L})?(group|team|pair)(\\P{L}.*)?";
  private static final String HAS_NAMESAKE =
      "Another hand-in has this name too, so this one gets no grade. Leave one out or rename it.";

  private TypedNames() {}

  /** The first line. It loses the signs with which it could pass for a name with an ID. */
  static Optional<String> nameIn(String text) {
    String line = Normalizer.normalize(text, Normalizer.Form.NFC).lines().findFirst().orElse("");
    return Optional.of(Verdict.oneLine(line.replaceAll("\\p{Cf}", "").replaceAll("[_()]", " ")))
        .filter(name -> !new Student(name, "").letters().isEmpty());
  }

  /** Renames the hand-ins that need it, adds to their doubts, and removes earlier versions. */
  static void apply(Collection<HandIn> all) {
    Map<String, Set<Set<String>>> typedByFileName =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    TypedNames::fileNameOf,
                    Collectors.mapping(it -> it.typedNames, Collectors.toSet())));
    for (HandIn handIn : all) {
      if (handIn.student.id().isEmpty() && !isFromMoodle(handIn)) {
        name(handIn, typedByFileName.get(fileNameOf(handIn)).size() > 1);
      }
    }
    Resubmissions.keepNewest(all);
    Map<List<Integer>, List<HandIn>> byLetters =
        all.stream().collect(Collectors.groupingBy(it -> it.student.letters()));
    // Moodle's download shows groups' names even when it hides those of their members.
    boolean showsPeople = false;
    for (HandIn handIn : all) {
      for (String typed : handIn.typedNames) {
        showsPeople |=
            handIn.student.mayHaveTyped(typed)
                || byLetters.containsKey(new Student(typed, "").letters());
      }
    }
    for (HandIn handIn : all) {
      handIn.mayBeAnonymous = handIn.student.isAnonymous() || isFromMoodle(handIn) && !showsPeople;
      noteOtherNames(handIn);
    }
    byLetters.values().forEach(TypedNames::separateNamesakes);
  }

  /**
   * @param isShared whether zips with other names inside have the same file name
   */
  private static void name(HandIn handIn, boolean isShared) {
    String file = fileNameOf(handIn);
    List<String> parts = List.of(file.split(SEPARATOR, -1));
    String last = parts.get(parts.size() - 1);
    boolean isProject = FolderClassifier.isAProject(parts.get(0));
    Optional<String> typed =
        handIn.typedNames.stream().findFirst().filter(it -> handIn.typedNames.size() == 1);
    if (parts.size() > 1 && FolderClassifier.couldBeAPerson(last)) {
      String rest = file.substring(parts.get(0).length() + SEPARATOR.length());
      boolean isFromWorkbench =
          !parts.get(0).contains(" ")
              && typed.filter(new Student(rest, "")::mayBeCalled).isPresent();
      if (isProject || isFromWorkbench) {
        // A form, or a teacher, may have put a better name at the end.
        String name =
            typed.filter(new Student(rest, "")::isCalled).or(() -> nameIn(last)).orElse(file);
        rename(handIn, name);
      }
    } else if (typed.isPresent() && (isProject || isShared)) {
      rename(handIn, typed.get());
    } else if (isProject) {
      handIn.doubts.add("Nothing says whose this is. Name it after its student, and mark again.");
    }
  }

  private static void rename(HandIn handIn, String name) {
    handIn.student = new Student(name, "");
    handIn.asTyped = Optional.of(handIn.student);
  }

  static void noteOtherNames(HandIn handIn) {
    Student student = handIn.student;
    List<String> others =
        handIn.typedNames.stream().filter(it -> !student.mayHaveTyped(it)).limit(3).toList();
    if (others.isEmpty() || student.isAnonymous() || student.name().matches(GROUP)) {
      return;
    }
    handIn.doubts.add(
        handIn.mayBeAnonymous
            ? "Another name was typed into the work. It is in .arcade/student.txt."
            : "The name that was typed into the work is \""
                + String.join("\" and \"", others)
                + "\".");
  }

  /** A name that is only typed gives way, so that it fits no line of a gradebook. */
  private static void separateNamesakes(List<HandIn> alike) {
    Map<HandIn, Student> before =
        alike.stream().collect(Collectors.toMap(it -> it, it -> it.student));
    for (HandIn one : alike) {
      String name = before.get(one).name();
      if (alike.stream().noneMatch(other -> other != one && before.get(other).isCalled(name))) {
        continue;
      } else if (one.asTyped.isPresent()) {
        one.student = new Student(name + " (" + one.fileIfNamedAsTyped().orElseThrow() + ")", "");
        one.doubts.add(HAS_NAMESAKE);
      } else if (FolderClassifier.isAProject(name) && one.student.id().isEmpty()) {
        one.student = new Student(one.folder + name, "");
      }
    }
  }

  static void restoreNames(List<HandIn> all) {
    for (HandIn one : all) {
      if (one.doubts.contains(HAS_NAMESAKE)) {
        Student typed = one.asTyped.orElseThrow();
        if (all.stream()
            .noneMatch(it -> it != one && it.asTyped.orElse(it.student).isCalled(typed.name()))) {
          one.student = typed;
          one.doubts.remove(HAS_NAMESAKE);
        }
      }
    }
  }

  /** Without the number that Google Drive or a browser gives to a second file of one name. */
  private static String fileNameOf(HandIn handIn) {
    return handIn.student.name().replaceFirst(" ?\\(\\d+\\)$", "");
  }

  private static boolean isFromMoodle(HandIn handIn) {
    return SubmissionName.isMoodles(handIn.parts.get(0).node().name());
  }
}
