package arcade.book.code;

import arcade.book.code.Highlighter.CodeLine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The part of a file that a listing asks for.
 *
 * @param firstLine its number in the file, from 1
 * @param pieces runs of lines, with something left out between each and the next
 */
public record Excerpt(int firstLine, List<List<CodeLine>> pieces) {
  public static Excerpt of(SourceFile file, List<String> names) {
    List<CodeLine> lines = Highlighter.java(file.text());
    BitSet chosen = new BitSet();
    if (!names.isEmpty()) {
      MemberLines members = new MemberLines(file);
      names.forEach(name -> chosen.or(members.linesOf(name)));
    }
    if (chosen.isEmpty()) {
      int first = 0;
      while (first < lines.size() && lines.get(first).text().matches("(package|import) .*|")) {
        first++;
      }
      chosen.set(first, lines.size());
    }
    return new Excerpt(chosen.nextSetBit(0) + 1, outdented(pieces(lines, chosen)));
  }

  /** The lines, with a comment of dots for what is left out. */
  public List<String> text() {
    List<String> text = new ArrayList<>();
    for (List<CodeLine> piece : pieces) {
      if (!text.isEmpty()) {
        text.add("// ...");
      }
      piece.forEach(line -> text.add(line.text()));
    }
    return text;
  }

  private static List<List<CodeLine>> pieces(List<CodeLine> lines, BitSet chosen) {
    List<List<CodeLine>> pieces = new ArrayList<>();
    boolean skipped = true;
    boolean blank = false;
    for (int index = 0; index < lines.size(); index++) {
      CodeLine line = lines.get(index);
      if (line.text().isBlank()) {
        blank = true;
      } else if (chosen.get(index)) {
        if (skipped) {
          pieces.add(new ArrayList<>());
        } else if (blank) {
          pieces.get(pieces.size() - 1).add(new CodeLine(List.of()));
        }
        pieces.get(pieces.size() - 1).add(line);
        skipped = false;
        blank = false;
      } else {
        skipped = true;
      }
    }
    return pieces;
  }

  private static List<List<CodeLine>> outdented(List<List<CodeLine>> pieces) {
    int indent =
        pieces.stream()
            .flatMap(List::stream)
            .filter(line -> !line.text().isBlank())
            .mapToInt(CodeLine::indent)
            .min()
            .orElse(0);
    return pieces.stream()
        .map(piece -> piece.stream().map(line -> line.outdented(indent)).toList())
        .toList();
  }
}
