package arcade.workbench.marking.jdk;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** JavaScript's class of this name. */
@JSClass(transparent = true)
public abstract class RegExp implements JSObject {
  /** What exec gives. A group that took no part is null. */
  @JSClass(transparent = true)
  public abstract static class Found implements JSObject {
    @JSBody(script = "return this.index;")
    public native int start();

    @JSBody(params = "at", script = "return this[at] === undefined ? null : this[at];")
    public native String group(int at);

    @JSBody(
        params = "it",
        script = "return this.groups[it] === undefined ? null : this.groups[it];")
    public native String group(String name);

    @JSBody(script = "return this.length - 1;")
    public native int groupCount();

    /** It needs the flag d. */
    @JSBody(params = "at", script = "return this.indices[at] ? this.indices[at][0] : -1;")
    public native int startOf(int at);
  }

  @JSBody(
      params = {"source", "flags"},
      script = "return new RegExp(source, flags);")
  public static native RegExp of(String source, String flags);

  /** The same with the flag d, which makes it slower. */
  @JSBody(script = "return this.located || (this.located = new RegExp(this, this.flags + 'd'));")
  public native RegExp withIndices();

  /** Null if it finds nothing. */
  @JSBody(
      params = {"text", "from"},
      script = "this.lastIndex = from; return this.exec(text);")
  public native Found exec(String text, int from);
}
