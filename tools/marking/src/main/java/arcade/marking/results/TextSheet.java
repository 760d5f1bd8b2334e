package arcade.marking.results;

import java.io.IOException;
import java.util.List;

/** A CSV file that is only written, and none of whose cells a spreadsheet takes for a formula. */
public final class TextSheet {
  private TextSheet() {}

  /** The first row is the header. */
  public static String of(List<List<String>> rows) throws IOException {
    List<List<String>> texts =
        rows.stream().map(row -> row.stream().map(CsvTable::asText).toList()).toList();
    return new CsvTable(texts.get(0), texts.subList(1, texts.size())).text();
  }
}
