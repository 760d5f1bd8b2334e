package arcade.cli;

import arcade.marking.Coursework;
import arcade.marking.MarkedHandIn;
import arcade.marking.evidence.KnownCode;
import arcade.marking.handin.HandIn;
import arcade.marking.handin.Roster;
import arcade.marking.results.ClassReport;
import arcade.marking.results.Gradebook;
import arcade.marking.results.MarkRow;
import arcade.marking.results.MarkScheme;
import arcade.marking.results.MarkSheet;
import arcade.marking.results.OptionNames;
import arcade.marking.results.SheetFile;
import arcade.track.TrackException;
import arcade.track.output.Output;
import arcade.track.output.Outputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The files that mark writes, and their options. None is replaced until all are complete. */
final class MarkOutputs {
  @Option(
      names = "--csv",
      required = true,
      paramLabel = "FILE",
      description = "Where the marks go: a row a student, and a column an exercise.")
  private Path csv;

  @Option(
      names = "--report",
      paramLabel = "FOLDER",
      description = "Writes a page for the class, and one to hand back to each student.")
  private Path reportFolder;

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "Fills a copy of the sheet that Canvas or Moodle exported.")
  private Path gradebookFile;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The assignment to fill in Canvas's sheet, if its name does not tell.")
  private String column;

  @Option(
      names = "--pass",
      paramLabel = "N",
      description = "In the gradebook, N done earn the whole grade, and fewer earn none.")
  private Integer passMark;

  private MarkSheet marks;
  private Output marksOutput;
  private Gradebook gradebook;
  private Output gradebookOutput;
  private ClassReport report;

  /** Is this one of the sheets that the options name? They may lie among the hand-ins. */
  boolean includes(Path entry) throws IOException {
    for (Path own : Stream.of(csv, gradebookFile).filter(Objects::nonNull).toList()) {
      if (Outputs.isWithin(entry, own)) {
        return true;
      }
    }
    return false;
  }

  void refuseToWriteInto(Roster roster) throws IOException {
    for (Path output : Stream.of(csv, reportFolder).filter(Objects::nonNull).toList()) {
      for (HandIn handIn : roster.handIns()) {
        if (handIn.holds(output)) {
          throw new TrackException(
              "Writing %s would change the work of %s. Choose another place."
                  .formatted(output, handIn.student()));
        }
      }
    }
  }

  /**
   * Whatever can be refused is refused before the long wait.
   *
   * @param wholeClass empty if only one student is marked, or none, and all other rows stay
   */
  void prepare(
      Outputs outputs,
      Coursework work,
      MarkScheme scheme,
      Supplier<KnownCode> known,
      Optional<Roster> wholeClass)
      throws IOException {
    if (gradebookFile != null) {
      outputs.protect(gradebookFile, "the gradebook");
      gradebook =
          Gradebook.read(
              SheetFile.at(gradebookFile),
              work,
              Optional.ofNullable(column),
              scheme,
              OptionNames.COMMAND);
    } else if (column != null) {
      throw new TrackException("--column names a column of the gradebook, so add --gradebook.");
    }
    if (passMark != null) {
      if (gradebook == null || passMark < 1 || passMark > scheme.outOf()) {
        throw new TrackException(
            "--pass needs --gradebook, and a number from 1 to " + scheme.outOf() + ".");
      }
      gradebook.passAt(passMark);
    }
    marksOutput = outputs.file(csv, MarkSheet.KIND);
    if (wholeClass.isPresent()) {
      marks = MarkSheet.readIfSameWork(csv, scheme).orElse(MarkSheet.empty(scheme));
      marks.keepOnlyTeachersRows();
      marks.expect(wholeClass.get().handIns().stream().map(HandIn::student).toList());
    } else {
      marks = MarkSheet.read(csv, scheme);
    }
    if (gradebook != null) {
      gradebookOutput = outputs.file(Gradebook.copyOf(gradebookFile, csv), Gradebook.KIND);
    }
    if (reportFolder != null) {
      report = new ClassReport(reportFolder, work.title(), marks, known.get(), outputs);
    }
  }

  void requireEarlierMarks() {
    if (!Files.isRegularFile(csv)) {
      throw new TrackException("There are no marks in " + csv + " yet. Leave out --refresh.");
    }
  }

  boolean hasReport() {
    return reportFolder != null;
  }

  List<MarkRow> rows() {
    return marks.rows();
  }

  MarkRow add(MarkedHandIn result) throws IOException {
    MarkRow row = marks.put(result);
    if (report != null) {
      report.add(row, result, Optional.ofNullable(gradebook));
    }
    return row;
  }

  /** Writes every file as a draft. Returns the notes on the gradebook. */
  List<String> draft(boolean replacesGrades) throws IOException {
    marks.write(marksOutput.draft());
    if (report != null) {
      report.finish();
    }
    if (gradebook == null) {
      return List.of();
    }
    List<String> notes = gradebook.fill(marks, replacesGrades);
    gradebook.write(gradebookOutput.draft());
    return notes;
  }

  void commit(Terminal terminal) throws IOException {
    terminal.printLine("The marks are in %s.%s", csv, kept(marksOutput.commit()));
    if (!marks.scheme().isChecksOnly() && !marks.rows().stream().allMatch(MarkRow::isMarked)) {
      terminal.printLine(
          "Fill in its %s, and repeat this command with --refresh.",
          marks.scheme().rubric().isEmpty() ? "column Done" : "Rubric columns");
    }
    if (report != null) {
      String moved =
          report
              .commit()
              .map(it -> " Pages that are no part of it are now in " + it + ".")
              .orElse("");
      terminal.printLine("The report starts at %s.%s", report.frontPage(), moved);
    }
    if (gradebook != null) {
      String kept = kept(gradebookOutput.commit());
      terminal.printLine(
          "Upload %s. It has the marks in %s.%s",
          Gradebook.copyOf(gradebookFile, csv), gradebook.place(), kept);
      gradebook.warning().ifPresent(it -> terminal.printLine("%s", it));
    }
  }

  private static String kept(Optional<Path> earlier) {
    return earlier.map(file -> " The earlier file is now " + file + ".").orElse("");
  }
}
