package arcade.marking.evidence;

import arcade.marking.handin.Student;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/**
 * All that is kept of a hand-in.
 *
 * @param remarks those that do not depend on other hand-ins
 * @param members those that the student touched, in which to look for the changes of others
 * @param changes the student's sizeable ones, to look for in others
 */
record HandInSummary(
    Student student, String design, List<String> remarks, Shapes members, List<Shapes> changes) {

  void write(DataOutputStream out) throws IOException {
    out.writeUTF(student.name());
    out.writeUTF(student.id());
    out.writeUTF(design);
    PackedText.writeList(out, remarks, (remark, to) -> to.writeUTF(remark));
    members.write(out);
    PackedText.writeList(out, changes, Shapes::write);
  }

  static HandInSummary read(DataInputStream in) throws IOException {
    return new HandInSummary(
        new Student(in.readUTF(), in.readUTF()),
        in.readUTF(),
        PackedText.readList(in, from -> from.readUTF()),
        Shapes.read(in),
        PackedText.readList(in, Shapes::read));
  }
}
