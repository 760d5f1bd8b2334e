package arcade.workbench.session;

import arcade.runner.Recording;
import arcade.web.runtime.InputCodec;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** A recording with its args and files, as data that can be posted. It is Play in messages.js. */
public abstract class PlayData implements JSObject {
  /** The files are a Map of Int8Arrays by name, which the game finds in front of its assets. */
  public static PlayData of(Recording recording, List<String> args, JSObject files) {
    Recording.Setting it = recording.setting();
    return make(
        Long.toString(recording.seed()),
        new double[] {it.startMillis(), it.zoneSeconds(), it.screenWidth(), it.screenHeight()},
        recording.frames(),
        eventsOf(recording.events()),
        args.toArray(new String[0]),
        files);
  }

  /** A Map with nothing in it. */
  @JSBody(script = "return new Map();")
  public static native JSObject noFiles();

  public static Recording recordingIn(PlayData play) {
    List<Recording.Event> events = new ArrayList<>();
    for (int i = 0; i < play.getEvents().getLength(); i++) {
      Event it = play.getEvents().get(i);
      events.add(new Recording.Event(it.getFrame(), InputCodec.of(it.getKind(), it.getValues())));
    }
    Recording.Setting setting = InputCodec.settingOf(play.getSetting());
    return new Recording(Long.parseLong(play.getSeed()), setting, play.getFrames(), events);
  }

  static JSArray<Event> eventsOf(List<Recording.Event> events) {
    JSArray<Event> data = new JSArray<>();
    for (Recording.Event it : events) {
      InputCodec.send(it.input(), (kind, values) -> data.push(event(it.frame(), kind, values)));
    }
    return data;
  }

  @JSProperty
  abstract String[] getArgs();

  @JSProperty
  abstract JSObject getFiles();

  @JSProperty
  abstract String getSeed();

  @JSProperty
  abstract double[] getSetting();

  @JSProperty
  abstract int getFrames();

  @JSProperty
  abstract JSArray<Event> getEvents();

  @JSBody(
      params = {"seed", "setting", "frames", "events", "args", "files"},
      script =
          "return {seed: seed, setting: Array.from(setting), frames: frames, events: events,"
              + " args: args, files: files};")
  private static native PlayData make(
      String seed, double[] setting, int frames, JSObject events, String[] args, JSObject files);

  @JSBody(
      params = {"frame", "kind", "values"},
      script = "return {frame: frame, kind: kind, values: Array.from(values)};")
  private static native Event event(int frame, String kind, double[] values);

  interface Event extends JSObject {
    @JSProperty
    int getFrame();

    @JSProperty
    String getKind();

    @JSProperty
    double[] getValues();
  }
}
