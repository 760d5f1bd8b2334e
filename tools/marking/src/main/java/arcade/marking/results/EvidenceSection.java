package arcade.marking.results;

import static arcade.marking.results.ReportHtml.text;

import arcade.marking.evidence.ClassEvidence;
import arcade.marking.evidence.Evidence;
import arcade.marking.handin.Student;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The part of the class's page that has each hand-in's design and remarks. */
final class EvidenceSection {
  /** The fingerprints follow this, so that marking one student again can compare with the rest. */
  private static final String PACKED = "<template id=\"evidence\">";

  private EvidenceSection() {}

  static String of(ClassEvidence evidence, List<MarkRow> rows, Function<MarkRow, String> nameHtml) {
    StringBuilder items = new StringBuilder();
    for (MarkRow row : rows) {
      Evidence found = evidence.of(row.student());
      if (!found.design().isEmpty()) {
        items.append("<dt>" + nameHtml.apply(row) + "<dd>" + withCode(found.design()));
        found.remarks().forEach(it -> items.append("<p class=\"remark\">" + withCode(it) + "</p>"));
        items.append("\n");
      }
    }
    return items.length() == 0
        ? ""
        : "<h2>Their code</h2>\n<p>What each added to the starter. Code can be the same for good"
            + " reasons, such as working together. No mark depends on this, and it is on no"
            + " student's page.</p>\n<dl>\n"
            + (items + "</dl>\n" + PACKED + evidence.packed() + "</template>\n");
  }

  /** Takes from an earlier page the evidence on the students who were not marked this time. */
  static void restore(ClassEvidence evidence, List<MarkRow> rows, String page) {
    int start = page.indexOf(PACKED);
    int end = page.indexOf("</template>", start);
    if (start >= 0 && end >= 0) {
      Set<Student> kept =
          new HashSet<>(rows.stream().filter(it -> !it.isNew()).map(MarkRow::student).toList());
      evidence.restore(page.substring(start + PACKED.length(), end), kept::contains);
    }
  }

  private static String withCode(String words) {
    return text(words).replaceAll("`([^`]*)`", "<code>$1</code>");
  }
}
