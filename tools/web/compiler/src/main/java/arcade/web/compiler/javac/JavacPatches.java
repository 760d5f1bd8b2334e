package arcade.web.compiler.javac;

import arcade.web.compiler.FileMap;
import arcade.web.compiler.PartFiles;
import com.sun.source.util.Trees;
import com.sun.tools.javac.api.JavacTrees;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Locale;
import java.util.ResourceBundle;
import javax.tools.JavaCompiler;

/** What patches.txt sends javac to. */
public final class JavacPatches {
  private JavacPatches() {}

  public static ResourceBundle getBundle(String name) {
    return new ResourceBundle() {
      @Override
      protected Object handleGetObject(String key) {
        byte[] text = PartFiles.file("message:" + key);
        return text == null ? null : FileMap.text(text);
      }

      @Override
      public Enumeration<String> getKeys() {
        return Collections.emptyEnumeration();
      }
    };
  }

  public static ResourceBundle getBundle(String name, Locale locale) {
    return getBundle(name);
  }

  public static Trees instance(JavaCompiler.CompilationTask task) {
    return JavacTrees.instance(task);
  }
}
