package arcade.workbench.marking;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** The browser's class of this name: bytes that lie outside the script's memory. */
@JSClass(transparent = true)
abstract class Blob implements JSObject {
  @JSBody(
      params = {"text", "type"},
      script = "return new Blob([text], {type: type});")
  static native Blob of(String text, String type);

  @JSBody(params = "value", script = "return new Blob([JSON.stringify(value)]);")
  static native Blob ofJson(PlainObject value);

  @JSBody(script = "return JSON.parse(new FileReaderSync().readAsText(this));")
  native PlainObject json();

  @JSBody(params = "bytes", script = "return new Blob([this, bytes]);")
  native Blob plus(@JSByRef byte[] bytes);

  @JSBody(script = "return this.size;")
  native double size();

  /** Null if its file has since been changed or removed. */
  @JSBody(
      params = {"from", "to"},
      script =
          "try { return new Int8Array(new FileReaderSync().readAsArrayBuffer(this.slice(from, to))); }"
              + " catch (e) { return null; }")
  @JSByRef
  native byte[] read(double from, double to);
}
