package arcade.workbench.marking;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** A message, or a part of one, as messages.js types it. What is absent reads as empty. */
@JSClass(transparent = true)
abstract class PlainObject implements JSObject {
  private static final String SET = "this[key] = value; return this;";

  @JSBody(script = "return {};")
  static native PlainObject create();

  static PlainObject ofTexts(Map<String, String> texts) {
    PlainObject object = create();
    texts.forEach((key, text) -> object.with(key, text));
    return object;
  }

  /** A Map, for {@link #putBytes}. */
  @JSBody(script = "return new Map();")
  static native PlainObject createMap();

  @JSBody(
      params = {"key", "bytes"},
      script = "this.set(key, new Uint8Array(bytes));")
  native void putBytes(String key, @JSByRef byte[] bytes);

  @JSBody(
      params = {"key", "value"},
      script = SET)
  native PlainObject with(String key, String value);

  @JSBody(
      params = {"key", "value"},
      script = SET)
  native PlainObject with(String key, boolean value);

  @JSBody(
      params = {"key", "value"},
      script = SET)
  native PlainObject with(String key, double value);

  @JSBody(
      params = {"key", "value"},
      script = SET)
  native PlainObject with(String key, JSObject value);

  @JSBody(
      params = {"key", "value"},
      script = SET)
  private native PlainObject with(String key, String[] value);

  @JSBody(
      params = {"key", "value"},
      script = SET)
  private native PlainObject with(String key, PlainObject[] value);

  @JSBody(
      params = {"key", "value"},
      script = "this[key] = Array.from(value); return this;")
  native PlainObject with(String key, int[] value);

  final PlainObject with(String key, Collection<String> texts) {
    return with(key, texts.toArray(new String[0]));
  }

  final <T> PlainObject with(String key, List<T> values, Function<T, PlainObject> objectOf) {
    PlainObject[] objects = new PlainObject[values.size()];
    for (int i = 0; i < objects.length; i++) {
      objects[i] = objectOf.apply(values.get(i));
    }
    return with(key, objects);
  }

  @JSBody(params = "key", script = "return this[key] != null;")
  native boolean has(String key);

  @JSBody(params = "key", script = "return this[key] || '';")
  native String text(String key);

  @JSBody(params = "key", script = "return this[key] || 0;")
  native int number(String key);

  @JSBody(params = "key", script = "return !!this[key];")
  native boolean is(String key);

  @JSBody(params = "key", script = "return this[key] || {};")
  native PlainObject object(String key);

  @JSBody(params = "key", script = "return this[key];")
  native Blob blob(String key);

  @JSBody(script = "return Object.keys(this);")
  private native String[] keys();

  final List<String> texts(String key) {
    PlainObject array = object(key);
    return List.of(array.keys()).stream().map(index -> array.text(index)).toList();
  }

  /** What each item of an array stands for. */
  final <T> List<T> list(String key, Function<PlainObject, T> valueOf) {
    PlainObject array = object(key);
    List<T> values = new ArrayList<>();
    for (String index : array.keys()) {
      values.add(valueOf.apply(array.object(index)));
    }
    return values;
  }

  /** Its own keys, each with a value that is made from that key. */
  final <T> Map<String, T> map(Function<String, T> valueOf) {
    Map<String, T> values = new TreeMap<>();
    for (String key : keys()) {
      values.put(key, valueOf.apply(key));
    }
    return values;
  }
}
