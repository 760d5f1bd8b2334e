package arcade.benchmark.endurance;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts what a sketch holds on to, through its own classes' fields and any collections. It is
 * exact, so it sees a leak of one listener a game, which the heap's size would not show.
 */
final class ReferenceCounter {
  private final Object sketch;
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();

  ReferenceCounter(Object sketch) {
    this.sketch = sketch;
  }

  /** The references that can be reached now. */
  long count() {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>(List.of(sketch));
    long references = 0;
    while (!waiting.isEmpty()) {
      for (Object part : partsOf(waiting.remove())) {
        if (part != null) {
          references++;
          if (seen.add(part)) {
            waiting.add(part);
          }
        }
      }
    }
    return references;
  }

  private Collection<?> partsOf(Object whole) {
    if (whole instanceof Collection<?> collection) {
      return collection;
    }
    if (whole instanceof Object[] array) {
      return Arrays.asList(array);
    }
    List<Object> parts = new ArrayList<>();
    if (whole instanceof Map<?, ?> map) {
      parts.addAll(map.keySet());
      parts.addAll(map.values());
    }
    for (Field field : fields.computeIfAbsent(whole.getClass(), this::ownFields)) {
      try {
        parts.add(field.get(whole));
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }
    return parts;
  }

  /** Static fields too, but not constants such as an enum's, which every instance would repeat. */
  private List<Field> ownFields(Class<?> type) {
    List<Field> own = new ArrayList<>();
    ClassLoader games = sketch.getClass().getClassLoader();
    for (Class<?> it = type;
        it.getClassLoader() == games && !it.getName().startsWith("arcade.");
        it = it.getSuperclass()) {
      for (Field field : it.getDeclaredFields()) {
        boolean ofEnum = it.isEnum() && Modifier.isStatic(field.getModifiers());
        if (!field.getType().isPrimitive() && !ofEnum && field.trySetAccessible()) {
          own.add(field);
        }
      }
    }
    return own;
  }
}
