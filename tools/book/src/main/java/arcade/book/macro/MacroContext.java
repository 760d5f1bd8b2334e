package arcade.book.macro;

import arcade.book.site.BookException;
import arcade.book.site.Site;
import arcade.track.Program;
import java.io.IOException;

/** What the macros of one build share. */
public record MacroContext(Site site, Glossary glossary, EditMacro edits, PracticeMacro practice) {
  public MacroContext(Site site) throws IOException {
    this(site, new Glossary(site), new EditMacro(), new PracticeMacro(site));
  }

  /** The lesson or step that a word such as 3 or 1.2 names. */
  public Program program(String word) {
    Program program = site.track().own(word).orElseGet(() -> site.track().resolve(word));
    if (program.lesson().isCopy()) {
      throw new BookException(word + " is not one of the track's lessons.");
    }
    return program;
  }
}
