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
import processing.core.PFont;
import processing.core.PGraphics;
import processing.data.JSONArray;
import processing.data.JSONObject;
import processing.data.Table;

/** A sketch whose canvases and files are the page's. It only overrides. */
@Replaces(PApplet.class)
public class PageSketch extends WovenSketch {
  /** Null until the sketch has started or has asked for it, as Processing's own field is. */
  private String folder;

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
    byte[] bytes = name == null ? null : bytesOf(name);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  @Override
  public byte[] loadBytes(String name) {
    byte[] bytes = bytesOf(name);
    if (bytes == null) {
      System.err.println(
          "The file \""
              + name
              + "\" is missing or inaccessible, make sure the URL is valid or that the file has"
              + " been added to your sketch and is readable.");
    }
    return bytes;
  }

  @Override
  public PFont loadFont(String name) {
    CanvasRenderer.allowLoadedFonts();
    return super.loadFont(name);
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
    ScriptHost.get().save(sketchPath(name), Int8Array.copyFromJavaArray(bytes));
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

  @Override
  public boolean saveTable(Table table, String name, String options) {
    return table.save(createOutput(name), Table.extensionOptions(false, name, options));
  }

  @Override
  public String sketchPath() {
    folder = ScriptHost.Files.FOLDER;
    return folder;
  }

  @Override
  public String sketchPath(String name) {
    return name.startsWith("/") ? name : sketchPath() + "/" + name;
  }

  @Override
  public String savePath(String name) {
    return sketchPath(name);
  }

  @Override
  public String dataPath(String name) {
    return name.startsWith("/") ? name : folder + "/data/" + name;
  }

  @Override
  public void dispose() {
    finished = true;
  }

  private byte[] bytesOf(String name) {
    if (folder == null) {
      throw new RuntimeException(
          "Files must be loaded inside setup() or after it has been called.");
    }
    Int8Array bytes = ScriptHost.get().file(name);
    return CurrentGame.context.fileLog.note(name, bytes == null ? null : bytes.copyToJavaArray());
  }
}
