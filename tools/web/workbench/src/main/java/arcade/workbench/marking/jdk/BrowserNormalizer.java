package arcade.workbench.marking.jdk;

import org.teavm.jso.JSBody;

/** Normalizer, which TeaVM lacks. */
public final class BrowserNormalizer {
  /** As in Normalizer. */
  public enum Form {
    NFC,
    NFD
  }

  private BrowserNormalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return inBrowser(text.toString(), form.name());
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String inBrowser(String text, String form);
}
