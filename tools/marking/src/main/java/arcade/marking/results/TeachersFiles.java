package arcade.marking.results;

import arcade.marking.handin.FileNode;
import arcade.marking.handin.UnusableHandInException;
import java.io.IOException;
import java.util.Optional;

/** Knows the teacher's own sheets and reports, which may lie among the hand-ins. */
public final class TeachersFiles {
  private TeachersFiles() {}

  public static boolean includes(FileNode node) throws IOException {
    try {
      if (node.isFolder()) {
        Optional<FileNode> index = node.child(ReportPages.INDEX).filter(it -> !it.isFolder());
        return index.isPresent() && ReportHtml.isPage(index.get().open());
      }
      return node.name().endsWith(".csv")
          && CsvTable.isOne(
              SheetFile.read(node.name(), node.open()),
              table -> MarkSheet.isHeader(table) || Gradebook.isHeader(table));
    } catch (UnusableHandInException unreadable) {
      return false;
    }
  }
}
