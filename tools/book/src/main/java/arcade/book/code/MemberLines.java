package arcade.book.code;

import arcade.book.site.BookException;
import arcade.track.compile.Javac;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;

/** Where the members of a file's class stand, as the JDK's own parser sees them. */
public final class MemberLines {
  /**
   * A method, a constructor or a nested type.
   *
   * @param name such as Alien.move, with -2 after it for a second of that name
   * @param line where it is declared, from 1
   */
  public record Declaration(String name, int line) {}

  private final List<Declaration> declared = new ArrayList<>();
  private final Map<String, BitSet> linesByName = new LinkedHashMap<>();
  private final SourceFile file;
  private final String text;
  private final List<String> lines;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;

  public MemberLines(SourceFile file) {
    this(file, file.text());
  }

  /** The same for an edited text of the file. */
  public MemberLines(SourceFile file, String text) {
    this.file = file;
    this.text = text;
    lines = text.lines().toList();
    JavaFileObject source = Javac.source(file.path(), text);
    JavacTask task =
        (JavacTask)
            Javac.tool().getTask(null, null, null, List.of("-proc:none"), null, List.of(source));
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    positions = Trees.instance(task).getSourcePositions();
    for (Tree tree : unit.getTypeDecls()) {
      if (tree instanceof ClassTree type) {
        long start = positions.getStartPosition(unit, type);
        addLines("class", start, text.indexOf('{', (int) start));
        addMembers(type, "");
      }
    }
  }

  /** The lines, from 0, of each member of this name, with the comment above it. */
  public BitSet linesOf(String name) {
    if (!linesByName.containsKey(name)) {
      throw new BookException(
          file.place() + " has no member " + name + ". It has " + linesByName.keySet() + ".");
    }
    return linesByName.get(name);
  }

  public List<Declaration> declared() {
    return declared;
  }

  private void addMembers(ClassTree type, String prefix) {
    for (Tree member : type.getMembers()) {
      long start = positions.getStartPosition(unit, member);
      long end = positions.getEndPosition(unit, member);
      if (member instanceof MethodTree method) {
        boolean constructor = method.getReturnType() == null;
        declare(prefix + (constructor ? type.getSimpleName() : method.getName()), start, end);
      } else if (member instanceof VariableTree field) {
        addLines(prefix + field.getName(), start, end);
      } else if (member instanceof ClassTree nested) {
        declare(prefix + nested.getSimpleName(), start, end);
        addMembers(nested, prefix + nested.getSimpleName() + ".");
      }
    }
  }

  private void declare(String name, long start, long end) {
    addLines(name, start, end);
    int line = (int) unit.getLineMap().getLineNumber(start);
    while (lines.get(line - 1).strip().matches("@\\w+(\\(.*\\))?")) {
      line++;
    }
    long earlier = declared.stream().filter(it -> it.name().split("-")[0].equals(name)).count();
    declared.add(new Declaration(earlier == 0 ? name : name + "-" + (earlier + 1), line));
  }

  private void addLines(String name, long start, long end) {
    int first = (int) unit.getLineMap().getLineNumber(start) - 1;
    int last = (int) unit.getLineMap().getLineNumber(Math.max(start, end)) - 1;
    while (first > 0 && lines.get(first - 1).strip().matches("(//|/\\*|\\*).*")) {
      first--;
    }
    linesByName.computeIfAbsent(name, key -> new BitSet()).set(first, last + 1);
  }
}
