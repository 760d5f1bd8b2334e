package arcade.web.runtime.hooks;

import arcade.runner.Replaces;
import arcade.runner.hooks.CurrentGame;
import arcade.runner.hooks.WovenSketch;
import arcade.web.runtime.ScriptHost;
import arcade.web.runtime.canvas.CanvasRenderer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import org.teavm.jso.typedarrays.Int8Array;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.data.JSONArray;
import processing.data.JSONObject;

/** A sketch whose canvases and files are the page's. It only overrides. */
@Replaces(PApplet.class)
public class PageSketch extends WovenSketch {
  @Override
  protected PGraphics makeGraphics(int wide, int high, String renderer, String path, boolean main) {
    PGraphics made = new CanvasRenderer();
    made.setParent(this);
    made.setSize(wide, high);
    return made;
  }

  @Override
  public InputStream createInput(String name) {
    return createInputRaw(name);
  }

  @Override
  public InputStream createInputRaw(String name) {
    byte[] bytes = loadBytes(name);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  @Override
  public byte[] loadBytes(String name) {
    if (name == null) {
      return null;
    }
    Int8Array bytes = ScriptHost.get().file(name);
    return CurrentGame.context.fileLog.note(name, bytes == null ? null : bytes.copyToJavaArray());
  }

  @Override
  public OutputStream createOutput(String name) {
    return new ByteArrayOutputStream() {
      @Override
      public void flush() {
        saveBytes(name, toByteArray());
      }

      @Override
      public void close() {
        flush();
      }
    };
  }

  @Override
  public PrintWriter createWriter(String name) {
    return createWriter(createOutput(name));
  }

  @Override
  public void saveBytes(String name, byte[] bytes) {
    ScriptHost.get().save(name, Int8Array.copyFromJavaArray(bytes));
  }

  @Override
  public void saveStrings(String name, String[] lines) {
    saveStrings(createOutput(name), lines);
  }

  @Override
  public boolean saveJSONObject(JSONObject json, String name, String options) {
    try (PrintWriter file = createWriter(name)) {
      return json.write(file, options);
    }
  }

  @Override
  public boolean saveJSONArray(JSONArray json, String name, String options) {
    try (PrintWriter file = createWriter(name)) {
      return json.write(file, options);
    }
  }

  /** The page's files are in one place, so a name is already a path. */
  @Override
  public String dataPath(String name) {
    return "data/" + name;
  }

  @Override
  public String sketchPath(String name) {
    return name;
  }

  @Override
  public void dispose() {}
}
