package arcade.book.macro;

import arcade.book.site.BookException;
import arcade.book.site.Markup;
import java.io.IOException;

/** Makes the markup that stands for a macro in a page, or throws a {@link BookException}. */
@FunctionalInterface
public interface Macro {
  Markup expand(MacroContext context, MacroCall call) throws IOException;
}
