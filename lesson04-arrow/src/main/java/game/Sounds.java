package game;

import game.Window.BadFileException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.UnsupportedAudioFileException;
import processing.core.PApplet;

/** A helper: use now, read later. Plays the sounds in the assets folder, by name. */
public class Sounds {
  private final PApplet sketch;
  private final Set<String> loaded = new HashSet<>();
  private final Map<String, Clip> clips = new HashMap<>();
  private final Set<String> looping = new HashSet<>();
  private boolean muted;

  public Sounds(PApplet sketch) {
    this.sketch = sketch;
  }

  /** Call this from setup, to have sounds ready in time. The name "hit" means the file hit.wav. */
  public void load(String... names) {
    for (String name : names) {
      if (loaded.add(name)) {
        read(name);
      }
    }
  }

  /** Plays a sound once, from its start. */
  public void play(String name) {
    load(name);
    Clip clip = clips.get(name);
    if (clip != null && !muted) {
      clip.stop();
      clip.setFramePosition(0);
      clip.start();
    }
  }

  /** Call this in every frame: the sound goes round and round for as long as on is true. */
  public void loop(String name, boolean on) {
    load(name);
    Clip clip = clips.get(name);
    if (clip == null || muted) {
      return;
    }
    if (on && looping.add(name)) {
      clip.loop(Clip.LOOP_CONTINUOUSLY);
    } else if (!on && looping.remove(name)) {
      clip.stop();
    }
  }

  public void toggleMute() {
    muted = !muted;
    looping.clear();
    for (Clip clip : clips.values()) {
      clip.stop();
    }
  }

  public boolean isMuted() {
    return muted;
  }

  private void read(String name) {
    String file = name + ".wav";
    try (InputStream in = sketch.createInput(file)) {
      if (in == null) {
        throw fault(file, "is missing. Check its name, and put it with the other sounds.");
      }
      AudioInputStream sound = AudioSystem.getAudioInputStream(in);
      AudioFormat format = in16Bits(sound.getFormat());
      open(name, format, AudioSystem.getAudioInputStream(format, sound).readAllBytes());
    } catch (IOException | UnsupportedAudioFileException | IllegalArgumentException e) {
      throw fault(file, "cannot be read. Save it again as a 16-bit WAV file.");
    }
  }

  /** Every sound device can play this kind. */
  private static AudioFormat in16Bits(AudioFormat format) {
    return new AudioFormat(format.getSampleRate(), 16, format.getChannels(), true, false);
  }

  private void open(String name, AudioFormat format, byte[] samples) {
    try {
      Clip clip = AudioSystem.getClip();
      clip.open(format, samples, 0, samples.length);
      clips.put(name, clip);
    } catch (LineUnavailableException | IllegalArgumentException e) {
      // There is no sound device, so this sound has no clip and the game is silent.
    }
  }

  private static BadFileException fault(String file, String message) {
    return new BadFileException("The sound " + file + " " + message);
  }
}
