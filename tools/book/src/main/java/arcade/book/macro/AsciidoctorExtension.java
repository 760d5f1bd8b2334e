package arcade.book.macro;

import arcade.book.site.Markup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.asciidoctor.Asciidoctor;
import org.asciidoctor.ast.Block;
import org.asciidoctor.ast.ContentModel;
import org.asciidoctor.ast.Document;
import org.asciidoctor.ast.PhraseNode;
import org.asciidoctor.ast.StructuralNode;
import org.asciidoctor.extension.BlockMacroProcessor;
import org.asciidoctor.extension.InlineMacroProcessor;
import org.asciidoctor.extension.JavaExtensionRegistry;
import org.asciidoctor.extension.Preprocessor;
import org.asciidoctor.extension.PreprocessorReader;
import org.asciidoctor.extension.Reader;
import org.asciidoctor.jruby.extension.spi.ExtensionRegistry;

/**
 * Teaches Asciidoctor the book's macros. It leaves a placeholder for each, for {@link
 * FragmentExpander}.
 */
public final class AsciidoctorExtension implements ExtensionRegistry {
  @Override
  public void register(Asciidoctor asciidoctor) {
    JavaExtensionRegistry registry = asciidoctor.javaExtensionRegistry();
    registry.preprocessor(new PageAttributes());
    Macros.BLOCK.keySet().forEach(name -> registry.blockMacro(new BlockMacro(name)));
    Macros.INLINE.keySet().forEach(name -> registry.inlineMacro(new InlineMacro(name)));
  }

  /** The attributes that every page has. */
  public static final class PageAttributes extends Preprocessor {
    @Override
    public Reader process(Document document, PreprocessorReader reader) {
      Map.of("experimental", "", "idprefix", "", "idseparator", "-", "attribute-missing", "warn")
          .forEach((name, value) -> document.setAttribute(name, value, true));
      return reader;
    }
  }

  /** Leaves an open block, so that Asciidoctor itself converts the caption. */
  public static final class BlockMacro extends BlockMacroProcessor {
    BlockMacro(String name) {
      super(name);
    }

    @Override
    public StructuralNode process(
        StructuralNode parent, String target, Map<String, Object> attributes) {
      Map<String, Object> own = new HashMap<>(Map.of("role", "macro"));
      Map<String, Object> options = new HashMap<>();
      for (Map.Entry<?, ?> entry : attributes.entrySet()) {
        String key = entry.getKey().toString();
        if (!key.equals("attribute_entries") && entry.getValue() != null) {
          (List.of("title", "id").contains(key) ? own : options).put(key, entry.getValue());
        }
      }
      Markup data =
          Markup.each(options.keySet(), key -> Markup.of(" option-%s='%s'", key, options.get(key)));
      Markup mark = Markup.of("<div macro='%s' target='%s'%s></div>", name, target, data);
      Block block = createBlock(parent, "open", List.of(), own);
      block.append(createBlock(block, "pass", mark.html()));
      return block;
    }
  }

  /** Leaves a span. Asciidoctor has already escaped the target and converted the text. */
  public static final class InlineMacro extends InlineMacroProcessor {
    InlineMacro(String name) {
      super(name, new HashMap<>(Map.of(ContentModel.KEY, ContentModel.RAW)));
    }

    @Override
    public PhraseNode process(
        StructuralNode parent, String target, Map<String, Object> attributes) {
      Markup text = new Markup(attributes.getOrDefault("text", "").toString());
      Markup mark = Markup.of("<span macro='%s' target='%s'>%s</span>", name, target, text);
      return createPhraseNode(parent, "quoted", mark.html());
    }
  }
}
