package arcade.marking.results;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The frame of a report's page, which needs no other file and can run no script. */
final class ReportHtml {
  private static final String START =
      """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="generator" content="Java Arcade report">
      """;

  private ReportHtml() {}

  static String page(String title, CharSequence body) throws IOException {
    return START
        + """
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <style>
        %s</style>
        <main>
        %s</main>
        </html>
        """
            .formatted(text(title), ReportStyle.text(), body);
  }

  /** Is this file a page of an earlier report? */
  static boolean isPage(Path file) throws IOException {
    return Files.isRegularFile(file) && isPage(Files.newInputStream(file));
  }

  /** The same for a stream, which it closes. */
  static boolean isPage(InputStream bytes) throws IOException {
    try (bytes) {
      return START.equals(new String(bytes.readNBytes(START.length()), StandardCharsets.UTF_8));
    }
  }

  /** Words that stay words, in an element or in an attribute. */
  static String text(String words) {
    return words
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replaceAll("[\\p{Cs}\\p{Cc}&&[^\t\n]]", "\uFFFD");
  }
}
