package arcade.marking.handin;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Google Drive keeps a student's first zip beside the one that they handed in again. */
final class Resubmissions {
  private Resubmissions() {}

  /** Removes each hand-in of which another with the same typed name is a later version. */
  static void keepNewest(Collection<HandIn> all) {
    Map<String, List<HandIn>> byName =
        all.stream()
            .filter(it -> it.asTyped.isPresent() && it.typedNames.size() == 1)
            .sorted(Comparator.comparing(Resubmissions::fileOf))
            .collect(Collectors.groupingBy(it -> it.student + "\n" + it.typedNames));
    for (List<HandIn> namesakes : byName.values()) {
      if (namesakes.size() > 1) {
        keepNewestOf(namesakes, all);
      }
    }
  }

  private static void keepNewestOf(List<HandIn> namesakes, Collection<HandIn> all) {
    Map<HandIn, ProjectVersion> versions = new LinkedHashMap<>();
    for (HandIn handIn : namesakes) {
      ProjectVersion.of(handIn).ifPresent(it -> versions.put(handIn, it));
    }
    for (HandIn newest : namesakes) {
      ProjectVersion version = versions.get(newest);
      if (version == null
          || versions.values().stream()
              .anyMatch(it -> it.includes(version) && !version.includes(it))) {
        continue;
      }
      List<HandIn> older =
          versions.keySet().stream()
              .filter(it -> it != newest && version.includes(versions.get(it)))
              .toList();
      for (HandIn handIn : older) {
        versions.remove(handIn);
        all.remove(handIn);
      }
      if (!older.isEmpty()) {
        newest.doubts.add(
            "There is more than one version of this project. The newest was marked: %s, and not %s."
                .formatted(
                    fileOf(newest),
                    String.join(" or ", older.stream().map(Resubmissions::fileOf).toList())));
      }
    }
  }

  private static String fileOf(HandIn handIn) {
    return handIn.parts.get(0).path();
  }
}
