package arcade.marking.results;

import arcade.marking.handin.Student;
import arcade.marking.results.Gradebook.StudentLine;
import java.util.List;
import java.util.function.Predicate;

/**
 * The lines of a gradebook that a hand-in fits.
 *
 * @param isGroup whether they are members of a group, rather than students of whom it may be one
 */
record LineMatch(List<StudentLine> lines, boolean isGroup) {
  /** Does each of the lines get the grade? */
  boolean isSure() {
    return isGroup || lines.size() == 1;
  }

  /** Canvas gives a group's file the group's name, and the ID of one member. */
  static LineMatch inCanvas(Student student, List<StudentLine> all) {
    LineMatch own = ofOneStudent(student, all);
    boolean mayBeAGroup =
        student.name().matches("[^\\p{Lu}\\s]+")
            && all.stream().noneMatch(line -> student.isCalled(line.student().name()));
    List<StudentLine> member = where(all, line -> line.student().id().equals(student.id()));
    return own.lines.isEmpty() && mayBeAGroup && member.size() == 1
        ? new LineMatch(member, true)
        : own;
  }

  /**
   * Moodle gives a group's folder the group's name and number, which may be any student's number
   * too. Its older releases gave each member a folder, such as "Group A-Ana Li", with their own.
   */
  static LineMatch inMoodle(Student student, List<StudentLine> all) {
    String name = asFileName(student.name());
    List<StudentLine> members =
        where(all, line -> !line.group().isEmpty() && asFileName(line.group()).equals(name));
    if (!members.isEmpty()) {
      return new LineMatch(
          members, members.stream().map(StudentLine::group).distinct().count() == 1);
    }
    LineMatch own = ofOneStudent(student, all);
    Predicate<StudentLine> isNoGroupsNumber =
        line ->
            line.group().isEmpty()
                || student.id().isEmpty()
                || name.endsWith("Participant")
                || student.isCalled(line.student().name())
                || student.isCalled(line.group() + "-" + line.student().name());
    return new LineMatch(where(own.lines, isNoGroupsNumber), false);
  }

  private static LineMatch ofOneStudent(Student student, List<StudentLine> all) {
    if (student.id().isEmpty()) {
      return new LineMatch(byName(student.withoutVersion(), all), false);
    }
    Predicate<StudentLine> fits =
        line ->
            line.student().id().equals(student.id())
                && (student.isAnonymous() || student.mayBeCalled(line.student().name()));
    return new LineMatch(where(all, fits), false);
  }

  private static List<StudentLine> byName(Student student, List<StudentLine> all) {
    List<StudentLine> found =
        where(
            all,
            line ->
                student.isCalled(line.student().name())
                    || line.aliases().stream().anyMatch(student.name()::equalsIgnoreCase));
    // The one word "liana" may be Li Ana, but also Liana Fox.
    boolean isOneWord = found.size() == 1 && student.name().matches("\\p{L}+");
    return isOneWord
        ? where(all, line -> found.contains(line) || student.mayBeCalled(line.student().name()))
        : found;
  }

  /** Moodle drops some signs from a file's name, and so leaves "amp;" of an ampersand. */
  private static String asFileName(String group) {
    return group.replaceAll("amp;|[&<>\"`|':\\\\/]", "").replaceAll("[_\\s]+", " ").strip();
  }

  private static List<StudentLine> where(List<StudentLine> all, Predicate<StudentLine> test) {
    return all.stream().filter(test).toList();
  }
}
