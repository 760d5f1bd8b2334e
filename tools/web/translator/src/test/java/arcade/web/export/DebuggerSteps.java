package arcade.web.export;

import arcade.inspect.JavaNames;
import arcade.weaver.ObjectNumbers;
import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.CharValue;
import com.sun.jdi.ClassLoaderReference;
import com.sun.jdi.ClassType;
import com.sun.jdi.Field;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDeathEvent;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.EventRequestManager;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;

/**
 * Follows another JVM with the JDK's debugger interface, from each call of its main class's begin()
 * to the next of begin() or end(). It stops at every line and wherever a jump lands. The debugger's
 * own stepping is much slower, and misses static initialisers and some lambdas.
 */
final class DebuggerSteps {
  static final int MOST_ITEMS = 40;

  /** The length of each instruction, by its opcode. A 0 depends on what follows. */
  private static final String LENGTHS =
      "1".repeat(16)
          + "2323322222"
          + "1".repeat(28)
          + "22222"
          + "1".repeat(73)
          + "3"
          + "1".repeat(20)
          + "3".repeat(16)
          + "200111111"
          + "333333355323113311043355";

  private final List<BreakpointRequest> breakpoints = new ArrayList<>();
  private final Map<Method, Boolean> written = new HashMap<>();
  private final Map<Value, String> fixed = new HashMap<>();
  private ClassLoaderReference loader;
  private boolean isFollowing;
  private final List<List<String>> stretches = new ArrayList<>();

  /** The last line of the call at each depth. */
  private final Map<Integer, Integer> lines = new HashMap<>();

  private DebuggerSteps() {}

  /** For each such stretch, the steps at which a call comes to another line. */
  static List<List<String>> of(Class<?> main, List<String> args) throws Exception {
    LaunchingConnector launcher = Bootstrap.virtualMachineManager().defaultConnector();
    var settings = launcher.defaultArguments();
    settings.get("main").setValue(main.getName() + " \"" + String.join("\" \"", args) + '"');
    settings
        .get("options")
        .setValue(
            "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.awt.headless=true -cp \""
                + System.getProperty("java.class.path")
                + '"');
    VirtualMachine vm = launcher.launch(settings);
    try {
      for (String classes : List.of(main.getName(), "game.*")) {
        var prepared = vm.eventRequestManager().createClassPrepareRequest();
        prepared.addClassFilter(classes);
        prepared.enable();
      }
      return new DebuggerSteps().follow(vm);
    } finally {
      vm.process().destroyForcibly();
    }
  }

  private List<List<String>> follow(VirtualMachine vm) throws Exception {
    EventRequestManager requests = vm.eventRequestManager();
    while (true) {
      EventSet events = vm.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof VMDeathEvent) {
          return stretches;
        } else if (event instanceof ClassPrepareEvent it) {
          addBreakpoints(requests, it.referenceType());
        } else if (event instanceof BreakpointEvent it && isWritten(it.location())) {
          addStep(it.thread().frames());
        } else if (event instanceof BreakpointEvent it) {
          isFollowing = it.location().method().name().equals("begin");
          breakpoints.forEach(breakpoint -> breakpoint.setEnabled(isFollowing));
          if (isFollowing) {
            stretches.add(new ArrayList<>());
          }
        }
      }
      events.resume();
    }
  }

  private void addBreakpoints(EventRequestManager requests, ReferenceType type) {
    if (!type.name().startsWith("game.")) {
      for (String name : List.of("begin", "end")) {
        requests.createBreakpointRequest(type.methodsByName(name).get(0).location()).enable();
      }
      return;
    }
    if (!type.classLoader().equals(loader)) { // The next game has begun.
      loader = type.classLoader();
      requests.deleteEventRequests(breakpoints);
      breakpoints.clear();
    }
    for (Method method : type.methods()) {
      if (!method.isAbstract() && isWritten(method.location())) {
        byte[] code = method.bytecodes();
        for (Location place : placesIn(method, ByteBuffer.wrap(code))) {
          breakpoints.add(requests.createBreakpointRequest(place));
          breakpoints.get(breakpoints.size() - 1).setEnabled(isFollowing);
        }
      }
    }
  }

  /** Where a line begins, and where a goto or an if lands. */
  private static Set<Location> placesIn(Method method, ByteBuffer code) {
    Set<Location> places = new HashSet<>();
    int line = -1;
    for (int at = 0; at < code.limit(); at += lengthAt(at, code)) {
      Location here = method.locationOfCodeIndex(at);
      int opcode = code.get(at) & 0xff;
      if (here.lineNumber() != line) {
        places.add(here);
      }
      if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.GOTO || opcode >= Opcodes.IFNULL) {
        places.add(method.locationOfCodeIndex(at + code.getShort(at + 1)));
      }
      line = here.lineNumber();
    }
    return places;
  }

  private static int lengthAt(int at, ByteBuffer code) {
    int opcode = code.get(at) & 0xff;
    int table = at + 4 & ~3;
    if (opcode == Opcodes.TABLESWITCH) {
      return table - at + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
    } else if (opcode == Opcodes.LOOKUPSWITCH) {
      return table - at + 8 + 8 * code.getInt(table + 4);
    }
    int length = LENGTHS.charAt(opcode) - '0';
    return length > 0 ? length : (code.get(at + 1) & 0xff) == Opcodes.IINC ? 6 : 4;
  }

  /** Is it in a method that somebody wrote, and that is not stepped over? */
  private boolean isWritten(Location place) {
    return written.computeIfAbsent(place.method(), method -> isWritten(method, place));
  }

  private static boolean isWritten(Method method, Location place) {
    String type = place.declaringType().name();
    if (!type.startsWith("game.")
        || type.matches("game.(Keys|Pictures|Sounds|Window)\\b.*")
        || place.lineNumber() < 0) {
      return false;
    }
    boolean isMadeUp =
        place.declaringType() instanceof ClassType it
            && (it.isEnum() && method.name().matches("values|valueOf")
                || it.fields().stream().anyMatch(field -> field.name().startsWith("$SwitchMap"))
                || it.superclass().name().equals("java.lang.Record")
                    && method.isFinal()
                    && method.name().matches("toString|hashCode|equals"));
    return !isMadeUp && (!method.isSynthetic() || method.name().startsWith("lambda$"));
  }

  private void addStep(List<StackFrame> frames) throws AbsentInformationException {
    StackFrame frame = frames.get(0);
    Location here = frame.location();
    Integer before = lines.put(frames.size(), here.lineNumber());
    if (here.codeIndex() > 0 && before != null && before == here.lineNumber()) {
      return;
    }
    StringBuilder place = new StringBuilder(here.sourcePath().replace('\\', '/'));
    place.append(':').append(here.lineNumber());
    for (StackFrame caller : frames.subList(1, frames.size())) {
      place.append(isWritten(caller.location()) ? " < " + caller.location().lineNumber() : "");
    }
    Map<String, String> values = new TreeMap<>();
    List<LocalVariable> variables = variablesOf(frame);
    frame.getValues(variables).forEach((it, value) -> values.put(it.name(), describe(value, 2)));
    values.keySet().removeIf(name -> name.contains("$"));
    if (!here.method().isStatic() && !here.method().isConstructor()) {
      values.put("this", describe(frame.thisObject(), 2));
    }
    stretches.get(stretches.size() - 1).add(place + " " + values);
  }

  private static List<LocalVariable> variablesOf(StackFrame frame) {
    try {
      return frame.visibleVariables();
    } catch (AbsentInformationException hasNone) {
      return List.of();
    }
  }

  /** To ask the other JVM is slow, so what cannot change is asked once. */
  private String describe(Value value, int depth) {
    String words = fixed.get(value);
    if (words == null || depth == 2 && words.startsWith("#")) {
      words = ask(value, depth);
      if (value instanceof ObjectReference
          && words.matches("(?s)#[1-9]\\d*\\{}|(?!items|[\\[#]).*")) {
        fixed.put(value, words);
      }
    }
    return words;
  }

  private String ask(Value value, int depth) {
    if (value instanceof StringReference text) {
      return JavaNames.ofQuoted(text.value());
    } else if (value instanceof CharValue letter) {
      return JavaNames.ofQuoted(letter.value());
    } else if (value instanceof ArrayReference array) {
      return describe(array, array.length(), depth);
    } else if (value instanceof ObjectReference object) {
      return describe(object, (ClassType) object.referenceType(), depth);
    }
    return String.valueOf(value);
  }

  private String describe(ArrayReference array, int count, int depth) {
    if (depth == 0 || count > MOST_ITEMS) {
      return "items";
    }
    List<Value> items = count == 0 ? List.of() : array.getValues(0, count);
    return items.stream().map(it -> describe(it, depth - 1)).toList().toString();
  }

  private String describe(ObjectReference object, ClassType type, int depth) {
    if (type.name().matches("java.lang.(Boolean|Byte|Character|Double|Float|Integer|Long|Short)")) {
      return describe(field(object, "value"), 0);
    } else if (type.name().equals("java.util.ArrayList")) {
      int size = ((IntegerValue) field(object, "size")).value();
      return describe((ArrayReference) field(object, "elementData"), size, depth);
    } else if (type.isEnum() || type.superclass() != null && type.superclass().isEnum()) {
      return ((StringReference) field(object, "name")).value();
    } else if (type.fieldByName(ObjectNumbers.FIELD) == null) {
      return "object";
    }
    Map<String, String> values = new TreeMap<>();
    if (depth == 2) {
      List<Field> fields =
          type.allFields().stream().filter(it -> !it.isStatic() && !it.isSynthetic()).toList();
      // Where a field hides another, the subclass's comes first.
      Map<Field, Value> read = object.getValues(fields);
      fields.forEach(it -> values.putIfAbsent(it.name(), describe(read.get(it), 1)));
    }
    return "#" + field(object, ObjectNumbers.FIELD) + values;
  }

  private Value field(ObjectReference object, String name) {
    return object.getValue(object.referenceType().fieldByName(name));
  }
}
