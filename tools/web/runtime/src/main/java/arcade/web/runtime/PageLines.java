package arcade.web.runtime;

import arcade.lines.LineRecorder;
import arcade.runner.hooks.LineHooks;
import java.util.AbstractMap;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The recorder in a script that reports its lines. */
public final class PageLines implements RemoteLines {
  private final LineRecorder recorder = newRecorder();

  private PageLines() {}

  /** Call this before any woven code runs. */
  public static LineRecorder newRecorder() {
    LineRecorder recorder = LineHooks.install();
    recorder.useIdentityMaps(ScriptIdentityMap::new);
    return recorder;
  }

  /** Hands a new recorder to the script's host. */
  static void connect() {
    PageLines lines = new PageLines();
    lines.recorder.onDrawing(() -> LinesHost.get().willDraw());
    LinesHost.get().connectLines(lines);
  }

  @Override
  public void watch(String query) {
    recorder.watch(query);
  }

  @Override
  public int lastFound() {
    return recorder.lastFound();
  }

  @Override
  public void begin() {
    LinesHost.get().beginRecording();
    recorder.begin();
  }

  @Override
  public void beginForCrash() {
    recorder.beginForCrash();
  }

  @Override
  public String end() {
    return recorder.end();
  }

  @Override
  public String crashValues() {
    return recorder.crashValues();
  }

  /** A script's own Map, which takes no identity hash. The recorder only gets and puts. */
  private static final class ScriptIdentityMap extends AbstractMap<Object, Object> {
    private final Entries entries = newEntries();

    @JSBody(script = "return new Map();")
    private static native Entries newEntries();

    @Override
    public Object get(Object key) {
      return entries.has(key) ? entries.get(key) : null;
    }

    @Override
    public Object put(Object key, Object value) {
      Object old = get(key);
      entries.set(key, value);
      return old;
    }

    @Override
    public Set<Entry<Object, Object>> entrySet() {
      throw new UnsupportedOperationException();
    }
  }

  private interface Entries extends JSObject {
    boolean has(Object key);

    Object get(Object key);

    void set(Object key, Object value);
  }
}
