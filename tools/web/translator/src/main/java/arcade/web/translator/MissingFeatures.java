package arcade.web.translator;

import arcade.help.CompilerMessage;
import arcade.help.ProblemReport;
import arcade.web.jdk.PageLibrary;
import arcade.web.jdk.Refusals;
import arcade.web.jdk.rewrite.ClassFiles;
import arcade.web.jdk.rewrite.StandIns;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.dependency.DependencyInfo;
import org.teavm.dependency.MethodDependencyInfo;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import processing.core.PConstants;

/** What a game needs and a page lacks, each with the game's file and line, and what to use. */
public final class MissingFeatures {
  private static final String LIBRARIES =
      "(javax?|jdk|sun|processing|arcade|org/(teavm|threeten|junit|opentest4j)|com/jcraft)/.*";
  private static final String NO_ADVICE = "Do without it.";
  private static final Pattern LACKING_FORMAT = Pattern.compile("%[-#+ ,(<$.\\d]*[tTgGaAhH]");
  private static final String FORMAT_ADVICE =
      "Use %f, %e, %d, %x or %s, and %% for a per cent sign. For the time, use hour() and its kin.";

  private record Place(String file, int line) {}

  private final Map<String, ClassNode> classes = new HashMap<>();
  private final Function<String, byte[]> library;
  private final Refusals refusals = new Refusals();
  private final Map<Place, CompilerMessage> found =
      new TreeMap<>(Comparator.comparing(Place::file).thenComparing(Place::line));

  MissingFeatures(Map<String, byte[]> game, Function<String, byte[]> library) {
    this.library = library;
    game.forEach((name, file) -> classes.put(name, ClassFiles.read(file)));
  }

  /** The whole message, with this folder in front of each file's name. */
  public static ProblemReport report(List<CompilerMessage> missing, String folder) {
    ProblemReport report = ProblemReport.of("This cannot run in a web page:");
    for (CompilerMessage it : missing) {
      report = report.with(it.in(folder + it.file()).report());
    }
    return report;
  }

  /**
   * A game's own copy of one of TeaVM's annotations would let it run scripts of its own, and one of
   * a library's class could reach the next game through what is kept of the library.
   */
  List<CompilerMessage> findClassesInLibraryPackages() {
    classes.values().stream()
        .filter(type -> type.name.matches(LIBRARIES))
        .forEach(type -> add(type, 1, "is in a package of the tools", "Begin with  package game;"));
    return List.copyOf(found.values());
  }

  /** Only code that can be reached counts, so a helper that opens a window does no harm. */
  List<CompilerMessage> find(DependencyInfo reached, List<Problem> problems) {
    for (ClassNode type : classes.values()) {
      for (MethodNode method : type.methods) {
        MethodDependencyInfo use =
            reached.getMethod(
                new MethodReference(
                    type.name.replace('/', '.'),
                    MethodDescriptor.parse(method.name + StandIns.inDescriptor(method.desc))));
        if (use != null && use.isUsed()) {
          read(type, method);
        }
      }
    }
    problems.forEach(problem -> add(problem, reached.getCallGraph()));
    return List.copyOf(found.values());
  }

  private void read(ClassNode type, MethodNode method) {
    int line = 0;
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof LineNumberNode number) {
        line = number.line;
      } else if (step instanceof MethodInsnNode call) {
        readCall(type, line, call.owner, call.name, call.desc);
        int given = call.getPrevious().getOpcode() - Opcodes.ICONST_0;
        if (call.name.equals("blendMode")
            && (given == PConstants.SUBTRACT || given == PConstants.REPLACE)) {
          add(type, line, "asks for a blendMode that a canvas lacks", "Use DIFFERENCE or BLEND.");
        }
      } else if (step instanceof InvokeDynamicInsnNode lambda
          && lambda.bsmArgs.length > 1
          && lambda.bsmArgs[1] instanceof Handle call) {
        readCall(type, line, call.getOwner(), call.getName(), call.getDesc());
        readType(type, line, call.getOwner());
      } else if (step.getOpcode() == Opcodes.CHECKCAST) {
        readType(type, line, ((TypeInsnNode) step).desc);
      } else if (step instanceof LdcInsnNode constant
          && constant.cst instanceof String text
          && text.matches("processing\\.(opengl|pdf|svg|javafx)\\.PGraphics(?!2D)\\w+")) {
        add(type, line, "asks for another renderer", "Give only a width and a height.");
      } else if (step instanceof LdcInsnNode constant && isAddressToLoad(constant)) {
        add(type, line, "loads from the network", "Put the file with the game's own pictures.");
      } else if (step instanceof LdcInsnNode constant && isFormat(constant)) {
        readFormat(type, line, (String) constant.cst);
      }
    }
  }

  private static boolean isAddressToLoad(LdcInsnNode constant) {
    return constant.cst instanceof String text
        && (text.startsWith("http://") || text.startsWith("https://"))
        && ClassFiles.after(constant) instanceof MethodInsnNode call
        && call.name.matches("(load|request|create)[A-Z]\\w+");
  }

  /** A format is followed by the making of an array for its values, and later by the call. */
  private static boolean isFormat(LdcInsnNode constant) {
    return constant.cst instanceof String
        && ClassFiles.after(ClassFiles.after(constant)) instanceof TypeInsnNode values
        && values.getOpcode() == Opcodes.ANEWARRAY
        && calls(values, "format|formatted|printf");
  }

  private static boolean calls(AbstractInsnNode from, String names) {
    return Stream.iterate(from, Objects::nonNull, AbstractInsnNode::getNext)
        .anyMatch(step -> step instanceof MethodInsnNode call && call.name.matches(names));
  }

  private void readFormat(ClassNode type, int line, String format) {
    Matcher lacking = LACKING_FORMAT.matcher(format.replace("%%", ""));
    if (lacking.find()) {
      add(type, line, "formats with " + lacking.group(), FORMAT_ADVICE);
    }
  }

  private void readCall(ClassNode type, int line, String owner, String name, String descriptor) {
    ClassNode own = classes.get(owner);
    if (own == null) {
      String what = signature(owner, name, descriptor);
      refusals
          .adviceFor(owner + "." + name + descriptor)
          .ifPresent(advice -> add(type, line, "calls " + what, advice));
    } else if (own.methods.stream()
        .noneMatch(it -> (it.name + it.desc).equals(name + descriptor))) {
      readCall(type, line, own.superName, name, descriptor);
    }
  }

  /** TeaVM says nothing of a cast to a missing class, or a reference to one of its methods. */
  private void readType(ClassNode type, int line, String name) {
    boolean known =
        name.startsWith("[")
            || name.matches(PageLibrary.CORE)
            || name.matches("(arcade|org/(junit|opentest4j))/.*")
            || classes.containsKey(name)
            || StandIns.replaces(name)
            || name.startsWith("java") && library.apply(PageLibrary.teaVmName(name)) != null
            || name.startsWith("java/time/");
    if (!known) {
      add(type, line, "uses " + name.replace('/', '.'), adviceFor(name));
    }
  }

  /** Notes one of TeaVM's problems, at the nearest line of the game that leads to it. */
  private void add(Problem problem, CallGraph calls) {
    Queue<Route> routes = new ArrayDeque<>();
    Set<MethodReference> seen = new HashSet<>();
    if (problem.getLocation() != null) {
      routes.add(new Route(problem.getLocation(), null));
    }
    while (!routes.isEmpty()) {
      Route route = routes.remove();
      MethodReference method = route.place.getMethod();
      ClassNode type = classes.get(method.getClassName().replace('.', '/'));
      if (type != null && route.place.getSourceLocation() != null) {
        Object missing = route.callee != null ? route.callee : subjectOf(problem);
        int line = route.place.getSourceLocation().getLine();
        add(type, line, describe(missing), adviceFor(subjectOf(problem).toString()));
        return;
      }
      if (seen.add(method) && calls.getNode(method) != null) {
        addCallers(calls.getNode(method), routes);
      }
    }
    add("game/Sketch.java", 1, describe(subjectOf(problem)), "");
  }

  /** A place, and the method that it calls on the way to a problem, if that lies further on. */
  private record Route(CallLocation place, MethodReference callee) {}

  private static void addCallers(CallGraphNode called, Queue<Route> routes) {
    for (CallSite site : called.getCallerCallSites()) {
      for (CallGraphNode caller : site.getCallers()) {
        for (TextLocation line : site.getLocations(caller)) {
          routes.add(new Route(new CallLocation(caller.getMethod(), line), called.getMethod()));
        }
        routes.add(new Route(new CallLocation(caller.getMethod()), called.getMethod()));
      }
    }
  }

  private static Object subjectOf(Problem problem) {
    if (problem.getText().endsWith("was not found")) {
      return problem.getParams()[0];
    }
    DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
    problem.render(text);
    return "what TeaVM refuses (" + text.getText() + ")";
  }

  private static String describe(Object missing) {
    if (missing instanceof MethodReference it) {
      String types = it.getDescriptor().signatureToString();
      return "calls " + signature(it.getClassName().replace('.', '/'), it.getName(), types);
    }
    return "uses " + missing.toString().replace(StandIns.PACKAGE.replace('/', '.'), "");
  }

  private static String signature(String owner, String name, String descriptor) {
    String shown = name.equals("<init>") ? "new " + owner.replaceFirst(".*/", "") : name;
    return Arrays.stream(Type.getArgumentTypes(descriptor))
        .map(type -> type.getClassName().replaceFirst(".*\\.", ""))
        .collect(Collectors.joining(", ", shown + "(", ")"));
  }

  private String adviceFor(String type) {
    return refusals.adviceFor(type.replace('.', '/') + ".").orElse(NO_ADVICE);
  }

  private void add(ClassNode type, int line, String what, String advice) {
    String file = type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
    add(file, line, what, advice);
  }

  private void add(String file, int line, String what, String advice) {
    found.putIfAbsent(new Place(file, line), new CompilerMessage(file, line, what, "", advice));
  }
}
