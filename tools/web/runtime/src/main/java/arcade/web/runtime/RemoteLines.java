package arcade.web.runtime;

import org.teavm.jso.JSObject;

/** A script's recorder of lines, with the methods of {@link arcade.lines.LineControls}. */
public interface RemoteLines extends JSObject {
  void watch(String query);

  int lastFound();

  void begin();

  void beginForCrash();

  String end();

  String crashValues();
}
