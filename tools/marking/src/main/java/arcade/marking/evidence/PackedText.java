package arcade.marking.evidence;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;

/** Lists of fingerprints as Base64, which can stand in a page or a script as it is. */
final class PackedText {
  /** Raise it if the layout of the bytes or {@link Statement#shape} changes. */
  private static final int FORMAT = 1;

  interface Writer<T> {
    void write(T item, DataOutputStream out) throws IOException;
  }

  interface Reader<T> {
    T read(DataInputStream in) throws IOException;
  }

  private PackedText() {}

  static <T> String pack(Collection<T> items, Writer<T> writer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(FORMAT);
      writeList(out, items, writer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /** Empty if the text is damaged or of another format, since marking again makes it anew. */
  static <T> List<T> unpack(String text, Reader<T> reader) {
    try (DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
      return in.readInt() == FORMAT ? readList(in, reader) : List.of();
    } catch (IOException | IllegalArgumentException damaged) {
      return List.of();
    }
  }

  static <T> void writeList(DataOutputStream out, Collection<T> items, Writer<T> writer)
      throws IOException {
    out.writeInt(items.size());
    for (T item : items) {
      writer.write(item, out);
    }
  }

  static <T> List<T> readList(DataInputStream in, Reader<T> reader) throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(reader.read(in));
    }
    return items;
  }
}
