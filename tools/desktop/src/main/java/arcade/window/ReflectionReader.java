package arcade.window;

import arcade.inspect.ObjectReader;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.ProcessingLists;
import arcade.runner.drawing.DrawingOwners;
import arcade.weaver.ObjectNumbers;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import processing.core.PApplet;
import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;

/** Shows the inspector a game that runs on this JVM. */
public final class ReflectionReader implements ObjectReader {
  /** The collections that hold their items themselves. Others may only wrap one of the game's. */
  private static final Pattern SELF_CONTAINED =
      Pattern.compile(
          "java\\.util\\.(concurrent\\.)?(ArrayList|LinkedList|ArrayDeque|Vector|Stack|PriorityQueue"
              + "|(Linked|Concurrent)?Hash(Set|Map)|Hashtable|Tree(Set|Map)|EnumMap|\\w+EnumSet"
              + "|CopyOnWriteArray\\w+|ConcurrentLinked\\w+|Arrays\\$ArrayList"
              + "|ImmutableCollections\\$\\w+|Collections\\$(Empty|Singleton)\\w+)");

  /** A library's classes have many more public fields than a game cares for. */
  private static final Set<String> OF_LIBRARIES =
      Set.of("x y z width height frameCount mouseX mouseY mousePressed key keyCode".split(" "));

  private record Known(java.lang.reflect.Field field, Kind owner, String type) {}

  private final LocalGame game;
  private final Map<Class<?>, List<Known>> known = new HashMap<>();
  private final Map<Class<?>, Kind> kinds = new HashMap<>();

  public ReflectionReader(Game game) {
    this.game = LocalGame.of(game);
  }

  @Override
  public int frame() {
    return game.frame();
  }

  @Override
  public Object sketch() {
    return game.sketch();
  }

  @Override
  public List<Statics> statics() {
    return game.owners().readyClasses().stream().map(ReflectionReader::staticsOf).toList();
  }

  @Override
  public List<DrawingOwners.Mark> marks() {
    return game.owners().marks();
  }

  @Override
  public String literalOf(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    boolean simple = value instanceof Number || value instanceof Boolean;
    return simple && !isAuthors(value.getClass()) ? value.toString() : null;
  }

  @Override
  public Kind kindOf(Object object) {
    return kinds.computeIfAbsent(object.getClass(), ReflectionReader::describe);
  }

  @Override
  public int numberOf(Object object) {
    for (Known it : knownOf(object)) {
      if (it.field.getName().equals(ObjectNumbers.FIELD)) {
        return (Integer) read(it, object);
      }
    }
    return 0;
  }

  @Override
  public List<Field> fieldsOf(Object object) {
    return read(knownOf(object), object);
  }

  @Override
  public int countOf(Object object) {
    if (object.getClass().isArray()) {
      return Array.getLength(object);
    } else if (!mayBeAsked(object)) {
      return -1;
    } else if (object instanceof Collection<?> items) {
      return items.size();
    }
    return object instanceof Map<?, ?> map ? map.size() : countOf(ProcessingLists.arrayIn(object));
  }

  @Override
  public List<Item> itemsOf(Object object, int count) {
    List<Item> items = new ArrayList<>();
    try {
      if (object instanceof Map<?, ?> map) {
        map.entrySet().stream()
            .limit(count)
            .forEach(entry -> items.add(new Item(true, entry.getKey(), entry.getValue())));
      } else if (object instanceof Collection<?> all) {
        for (Iterator<?> each = all.iterator(); each.hasNext() && items.size() < count; ) {
          items.add(new Item(false, null, each.next()));
        }
      } else {
        Object array = ProcessingLists.arrayIn(object);
        for (int i = 0; i < count; i++) {
          items.add(new Item(false, null, Array.get(array, i)));
        }
      }
    } catch (ConcurrentModificationException byAnotherThread) {
      return items;
    }
    return items;
  }

  /** Is it one of the game's own classes? */
  private static boolean isAuthors(Class<?> type) {
    return !type.isArray()
        && type.getClassLoader() != null
        && type.getClassLoader() != ClassLoader.getPlatformClassLoader()
        && type.getClassLoader() != PApplet.class.getClassLoader()
        && !type.getName().startsWith("arcade.");
  }

  /** One that the runner has put in is named as what it replaces. */
  private static Kind describe(Class<?> type) {
    if (type.getName().startsWith("arcade.")) {
      return describe(type.getSuperclass());
    } else if (isAuthors(type) || type.isHidden() || type.isAnonymousClass()) {
      return new Kind(
          type.isHidden() ? Kind.LAMBDA.name() : type.getName(),
          describe(type.getSuperclass()),
          Arrays.stream(type.getInterfaces()).map(Class::getName).toList());
    }
    boolean secret = type.getName().startsWith("java.") && type.getName().contains("$");
    return secret && List.class.isAssignableFrom(type)
        ? Kind.LIST
        : Kind.library(type.getTypeName());
  }

  private static Statics staticsOf(Class<?> type) {
    List<Known> fields = new ArrayList<>();
    for (var field : type.getDeclaredFields()) {
      boolean constant =
          Modifier.isFinal(field.getModifiers())
              && field.getName().chars().noneMatch(Character::isLowerCase);
      if (Modifier.isStatic(field.getModifiers()) && !constant && field.trySetAccessible()) {
        fields.add(known(field));
      }
    }
    return new Statics(describe(type), read(fields, null));
  }

  /** A game's subclass of a collection may be asked only if it overrides nothing. */
  private static boolean mayBeAsked(Object object) {
    Class<?> type = object.getClass();
    if (!(object instanceof Collection || object instanceof Map)) {
      return type == IntList.class || type == FloatList.class || type == StringList.class;
    }
    List<String> own = new ArrayList<>();
    for (; isAuthors(type); type = type.getSuperclass()) {
      Arrays.stream(type.getDeclaredMethods()).map(Method::getName).forEach(own::add);
    }
    return SELF_CONTAINED.matcher(type.getName()).matches()
        && (own.isEmpty()
            || Collections.disjoint(
                own, Arrays.stream(type.getMethods()).map(Method::getName).toList()));
  }

  private List<Known> knownOf(Object object) {
    return known.computeIfAbsent(object.getClass(), ReflectionReader::findFields);
  }

  private static List<Known> findFields(Class<?> type) {
    List<Known> fields = new ArrayList<>();
    for (Class<?> it = type; it != null; it = it.getSuperclass()) {
      boolean own = isAuthors(it);
      List<Known> declared =
          Arrays.stream(own ? it.getDeclaredFields() : it.getFields())
              .filter(field -> !Modifier.isStatic(field.getModifiers()))
              .filter(field -> own || OF_LIBRARIES.contains(field.getName()))
              .filter(field -> own || field.getType().isPrimitive())
              .filter(field -> field.trySetAccessible())
              .map(ReflectionReader::known)
              .toList();
      fields.addAll(own ? 0 : fields.size(), declared);
      if (!own) {
        break;
      }
    }
    return fields;
  }

  private static Known known(java.lang.reflect.Field field) {
    return new Known(
        field, describe(field.getDeclaringClass()), field.getGenericType().getTypeName());
  }

  private static List<Field> read(List<Known> fields, Object object) {
    List<Field> members = new ArrayList<>();
    for (Known it : fields) {
      if (!it.field.isSynthetic()) {
        members.add(new Field(it.owner, it.type, it.field.getName(), read(it, object)));
      }
    }
    return members;
  }

  private static Object read(Known it, Object object) {
    try {
      return it.field.get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
