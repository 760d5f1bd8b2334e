package arcade.window;

import arcade.inspect.InspectionRules;
import arcade.inspect.ObjectReader;
import arcade.runner.Game;
import arcade.runner.LocalGame;
import arcade.runner.drawing.DrawingOwners;
import arcade.weaver.ObjectNumbers;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import processing.core.PApplet;

/** Reads the objects of a game that runs on this JVM, for the inspector. */
public final class ReflectionReader implements ObjectReader {
  /** A field that is shown, with all about it but its value. */
  private record Declared(java.lang.reflect.Field field, Kind owner, String type) {}

  /** What all objects of one class share. The field for the object's number may be null. */
  private record Layout(
      Kind kind, List<Declared> fields, java.lang.reflect.Field number, boolean mayReadItems) {}

  private final LocalGame game;
  private final Map<Class<?>, Layout> layouts = new HashMap<>();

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
    return game.owners().readyClasses().stream()
        .map(type -> new Statics(kindOfClass(type), read(declaredIn(type, true), null)))
        .toList();
  }

  @Override
  public List<DrawingOwners.Mark> marks() {
    return game.owners().marks();
  }

  @Override
  public String literalOf(Object value) {
    return InspectionRules.literalOf(value);
  }

  @Override
  public Kind kindOf(Object object) {
    return layoutOf(object).kind;
  }

  @Override
  public int numberOf(Object object) {
    java.lang.reflect.Field number = layoutOf(object).number;
    return number == null ? 0 : (Integer) valueOf(number, object);
  }

  @Override
  public List<Field> fieldsOf(Object object) {
    List<Field> fields = read(layoutOf(object).fields, object);
    InspectionRules.LibraryFields library = InspectionRules.libraryFieldsOf(object, game);
    fields.addAll(library == null ? List.of() : library.toList());
    return fields;
  }

  @Override
  public int countOf(Object object) {
    return layoutOf(object).mayReadItems ? InspectionRules.countOf(object) : -1;
  }

  @Override
  public List<Item> itemsOf(Object object, int count) {
    return InspectionRules.itemsOf(object, count);
  }

  private Layout layoutOf(Object object) {
    return layouts.computeIfAbsent(object.getClass(), ReflectionReader::findLayout);
  }

  private static Layout findLayout(Class<?> type) {
    List<Declared> fields = new ArrayList<>();
    List<String> methods = new ArrayList<>();
    java.lang.reflect.Field number = null;
    Class<?> it = type;
    for (; isDeclaredByGame(it); it = it.getSuperclass()) {
      fields.addAll(0, declaredIn(it, false));
      Arrays.stream(it.getDeclaredMethods()).map(Method::getName).forEach(methods::add);
      for (var field : it.getDeclaredFields()) {
        number = field.getName().equals(ObjectNumbers.FIELD) ? field : number;
      }
    }
    boolean mayReadItems = InspectionRules.mayReadItems(it.getName(), methods);
    return new Layout(kindOfClass(type), fields, number, mayReadItems);
  }

  private static boolean isDeclaredByGame(Class<?> type) {
    return !type.isArray()
        && !type.isHidden()
        && type.getClassLoader() != null
        && type.getClassLoader() != ClassLoader.getPlatformClassLoader()
        && type.getClassLoader() != PApplet.class.getClassLoader()
        && !type.getName().startsWith("arcade.");
  }

  /** A class that the runner has put in is named as the one that it replaces. */
  private static Kind kindOfClass(Class<?> type) {
    if (isDeclaredByGame(type)) {
      List<String> interfaces = Arrays.stream(type.getInterfaces()).map(Class::getName).toList();
      return new Kind(type.getName(), kindOfClass(type.getSuperclass()), interfaces);
    }
    return type.getName().startsWith("arcade.")
        ? kindOfClass(type.getSuperclass())
        : InspectionRules.kindOfUndeclared(type.getTypeName(), List.class.isAssignableFrom(type));
  }

  private static List<Declared> declaredIn(Class<?> type, boolean statics) {
    return Arrays.stream(type.getDeclaredFields())
        .filter(it -> Modifier.isStatic(it.getModifiers()) == statics)
        .filter(it -> InspectionRules.showsField(it.getModifiers(), it.getName()))
        .map(it -> new Declared(it, kindOfClass(type), it.getGenericType().getTypeName()))
        .toList();
  }

  private static List<Field> read(List<Declared> declared, Object object) {
    List<Field> fields = new ArrayList<>();
    for (Declared it : declared) {
      fields.add(new Field(it.owner, it.type, it.field.getName(), valueOf(it.field, object)));
    }
    return fields;
  }

  private static Object valueOf(java.lang.reflect.Field field, Object object) {
    try {
      field.setAccessible(true);
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
