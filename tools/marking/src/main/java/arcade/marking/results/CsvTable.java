package arcade.marking.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.track.Sources;
import arcade.track.TrackException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** A CSV file. It is read as any spreadsheet may have saved it, and written in one way. */
record CsvTable(List<String> header, List<List<String>> rows) {
  private static final int MOST_TITLE_ROWS = 10;

  /** Without it, Excel reads UTF-8 as another encoding and spoils every accent. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Does the file have such a header? */
  static boolean isOne(SheetFile file, Predicate<CsvTable> isHeader) throws IOException {
    return !file.isTooLarge() && findHeader(Sources.textOf(file.bytes()), isHeader).isPresent();
  }

  /** The table under the first such header, if there is one. */
  static Optional<CsvTable> read(SheetFile file, Predicate<CsvTable> isHeader) throws IOException {
    if (file.isTooLarge()) {
      throw new TrackException(file + " is over 20 MB, which is too large for a class's sheet.");
    }
    Optional<Start> start = findHeader(textOf(file), isHeader);
    if (start.isEmpty()) {
      return Optional.empty();
    }
    List<List<String>> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(start.get().text, start.get().format)) {
      for (CSVRecord row : parser) {
        if (!String.join("", row).isBlank()) {
          rows.add(new ArrayList<>(row.toList()));
        }
      }
    } catch (UncheckedIOException e) {
      throw new TrackException(
          file + " has a quotation mark out of place: " + e.getCause().getMessage());
    }
    CsvTable table = new CsvTable(rows.remove(0), rows);
    table.padRows();
    table.header.replaceAll(String::strip);
    return Optional.of(table);
  }

  /** The first column with one of these titles, or -1. */
  int column(String... titles) {
    return IntStream.range(0, header.size())
        .filter(i -> List.of(titles).stream().anyMatch(header.get(i).strip()::equalsIgnoreCase))
        .findFirst()
        .orElse(-1);
  }

  /** Adds an empty column. */
  void insert(int column, String title) {
    header.add(column, title);
    rows.forEach(row -> row.add(column, ""));
  }

  String text() throws IOException {
    // Canvas looks for exactly these letters at the start of such a sheet.
    StringBuilder text = new StringBuilder(header.get(0).equals("LastName") ? "" : BYTE_ORDER_MARK);
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.EXCEL)) {
      csv.printRecord(header);
      csv.printRecords(rows);
    }
    return text.toString();
  }

  /**
   * An apostrophe stops a spreadsheet from taking a cell for a formula. One goes after a semicolon,
   * a tab or a line break as well, because that is where some spreadsheets begin a new cell.
   */
  static String asText(String cell) {
    return cell.replaceAll("(^|[;\t\r\n])(?=\\s*[=+@-])", "$1'");
  }

  /** What {@link #asText} was given. */
  static String fromText(String cell) {
    return cell.replaceAll("(^|[;\t\r\n])'(?=\\s*[=+@-])", "$1");
  }

  /** A spreadsheet takes an ID for a number, and may give it decimals. */
  static String asId(String cell) {
    return cell.strip().replaceFirst("[.,]0+$", "");
  }

  /** A byte that is not Unicode's is refused, since any guess at it could spoil a name. */
  private static String textOf(SheetFile file) throws IOException {
    try (BOMInputStream bytes =
        BOMInputStream.builder()
            .setByteArray(file.bytes())
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Charset charset = Charsets.toCharset(bytes.getBOMCharsetName(), UTF_8);
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes.readAllBytes())).toString();
    } catch (CharacterCodingException e) {
      throw new TrackException(
          file
              + " is not in UTF-8, so its accents cannot be read. Open it in your spreadsheet, and save it as CSV UTF-8.");
    }
  }

  /** The text from the header on, and how it is written. */
  private record Start(String text, CSVFormat format) {}

  private static Optional<Start> findHeader(String text, Predicate<CsvTable> isHeader) {
    String rest = text;
    for (int skipped = 0; skipped <= MOST_TITLE_ROWS; skipped++) {
      String[] lines = rest.split("\\R", 2);
      for (char separator : ",;\t".toCharArray()) {
        CSVFormat format = CSVFormat.EXCEL.builder().setDelimiter(separator).get();
        if (isHeader.test(new CsvTable(cellsOf(lines[0], format), List.of()))) {
          return Optional.of(new Start(rest, format));
        }
      }
      rest = lines.length > 1 ? lines[1] : "";
    }
    return Optional.empty();
  }

  private static List<String> cellsOf(String line, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
    } catch (IOException | UncheckedIOException notWithThisSeparator) {
      return List.of();
    }
  }

  /** Makes every row as long as the longest, without the empty columns at the end. */
  private void padRows() {
    List<List<String>> all = new ArrayList<>(rows);
    all.add(header);
    for (List<String> row : all) {
      while (row.get(row.size() - 1).isEmpty()) {
        row.remove(row.size() - 1);
      }
    }
    int width = all.stream().mapToInt(List::size).max().orElseThrow();
    for (List<String> row : all) {
      while (row.size() < width) {
        row.add("");
      }
    }
  }
}
