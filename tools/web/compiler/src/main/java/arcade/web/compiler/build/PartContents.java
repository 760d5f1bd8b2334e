package arcade.web.compiler.build;

import arcade.track.files.Jars;
import arcade.web.compiler.export.ExportPart;
import arcade.web.compiler.teavm.TeaVmPart;
import arcade.web.export.Licences;
import arcade.web.export.UnusedSounds;
import arcade.web.jdk.PageLibrary;
import arcade.web.jdk.rewrite.ClassFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.teavm.classlib.impl.unicode.UnicodeHelper;
import org.teavm.classlib.impl.unicode.UnicodeSupport;
import org.teavm.parsing.resource.ResourceProvider;

/** Chooses the files that each part reads while it runs. */
record PartContents(BuildClassPath classPath) {
  /** In ct.sym, a folder whose name has an H holds the signatures of Java 17. */
  private static final String SIGNATURES =
      "META-INF/ct.sym/\\w*H\\w*/java\\.(base|desktop|logging)/";

  /** Swing's inner packages are half of the JDK's signatures, and no sketch names them. */
  private static final String OFFERED =
      "javax?/(?!swing/(plaf|text|tree|undo)/|print/|security/|beans/|crypto/).*";

  private static final String LINKED =
      "(org/teavm/(classlib|platform|interop|runtime|backend/javascript/(spi|runtime))/.*"
          + "|org/teavm/jso/((browser|core|crypto|impl|typedarrays|dom/events)/)?[^/]*"
          + "|(org/threeten|com/jcraft|processing|arcade/(web/(runtime|jdk/(mends|standin|support))|runner|headless|inspect|lines))/.*"
          + "|arcade/help/(Advice|crashes/|ProblemReport|Spelling|HelpTopic).*)\\.class";

  /** These are TeaVM's own plugins, which lie among the classes that it links. */
  private static final String NOT_LINKED =
      "(?!org/teavm/.*/wasmgc/|org/teavm/jso/impl/JS(Class|Object|Value|Alias|Native|Type|Annot|Body))";

  /** The weaver reads the hooks as they were compiled, and PageWeaver writes into the host. */
  private static final String READ =
      "arcade/((runner|web/runtime)/hooks/.*|web/runtime/PageHost.class|web/jdk/refusals.txt)"
          + "|arcade/weaver/\\w+\\.txt"
          + "|org/teavm/(backend/javascript|classlib|platform|jso)/.*\\.js"
          + "|org/teavm/classlib/impl/(currency/.*(?<!class)|tz/cache|unicode/cldr-json.zip)";

  private static final String CLDR = "org/teavm/classlib/impl/unicode/cldr-json.zip";
  private static final String MESSAGES = "com/sun/tools/javac/resources/compiler.properties";

  /** A made-up java.base, Processing's classes without their code, and javac's messages. */
  Map<String, byte[]> forJavac() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    classPath
        .filesOfFrgaal(SIGNATURES + OFFERED)
        .forEach((name, file) -> files.put(name.replaceFirst(SIGNATURES, ""), withSizeField(file)));
    files.put("module-info.class", moduleExporting(files.keySet()));
    classPath
        .files("processing/(core|data|event|awt)/(?!ProcessingInternals).*\\.class")
        .forEach((name, file) -> files.put(name, ClassFiles.stripped(file, ClassReader.SKIP_CODE)));
    Properties messages = new Properties();
    messages.load(new ByteArrayInputStream(classPath.files(MESSAGES).get(MESSAGES)));
    messages.forEach((key, text) -> files.put("message:" + key, bytesOf(text.toString())));
    return files;
  }

  /** All that a game is linked to, with TeaVM's scripts and tables. */
  Map<String, byte[]> forTeaVm() throws IOException {
    Map<String, byte[]> files = classPath.files(READ);
    files.put(CLDR, onlyEnglish(files.get(CLDR)));
    characterTables().forEach((name, text) -> files.put(TeaVmPart.TABLES + name, bytesOf(text)));
    PageLibrary library = new PageLibrary();
    library.checkChanges();
    for (String file : classPath.files(NOT_LINKED + LINKED).keySet()) {
      String name = file.replaceFirst("\\.class$", "");
      byte[] linked = library.fileOf(name);
      if (linked != null) {
        files.put(TeaVmPart.LIBRARY + name, linked);
      }
    }
    return files;
  }

  /** The player, its licences, and the source that goes with it. */
  Map<String, byte[]> forExport() throws IOException {
    Map<String, byte[]> files =
        classPath.files(
            "arcade/web/export/.*(?<!\\.class)|web/runtime/.*|font/.*|source/(LICENSE|licences/.*)");
    Licences.sourceOf(List.of()).forEach((name, file) -> files.put(ExportPart.SOURCE + name, file));
    files.put(ExportPart.SOUNDS, bytesOf(String.join("\n", UnusedSounds.shipped())));
    return files;
  }

  /** Signatures leave out what is private. Beginners meet this field, when they write list.size. */
  private static byte[] withSizeField(byte[] signature) {
    ClassReader type = new ClassReader(signature);
    ClassWriter out = new ClassWriter(0);
    type.accept(out, 0);
    try {
      String name = type.getClassName().replace('/', '.');
      Field size = Class.forName(name, false, null).getDeclaredField("size");
      if (name.startsWith("java.util.") && !Modifier.isProtected(size.getModifiers())) {
        out.visitField(size.getModifiers(), "size", Type.getDescriptor(size.getType()), null, null);
        return out.toByteArray();
      }
    } catch (ReflectiveOperationException hasNone) {
      // Most classes have no such field.
    }
    return signature;
  }

  private static byte[] moduleExporting(Set<String> classes) {
    ClassWriter out = new ClassWriter(0);
    out.visit(Opcodes.V17, Opcodes.ACC_MODULE, "module-info", null, null, null);
    ModuleVisitor module = out.visitModule("java.base", 0, null);
    classes.stream()
        .map(name -> name.substring(0, name.lastIndexOf('/')))
        .distinct()
        .forEach(name -> module.visitExport(name, 0));
    return out.toByteArray();
  }

  private Map<String, String> characterTables() {
    try (ResourceProvider unicode = classPath.ofTeaVm()) {
      return Map.of(
          "obtainDigitMapping",
              UnicodeHelper.encodeIntPairsDiff(UnicodeSupport.getDigitValues(unicode)),
          "obtainClasses", UnicodeHelper.compressRle(UnicodeSupport.getClasses(unicode)),
          "acquireTitleCaseMapping",
              UnicodeHelper.encodeCaseMapping(UnicodeSupport.getTitleCaseMapping(unicode)),
          "acquireUpperCaseMapping",
              UnicodeHelper.encodeCaseMapping(UnicodeSupport.getUpperCaseMapping(unicode)),
          "acquireLowerCaseMapping",
              UnicodeHelper.encodeCaseMapping(UnicodeSupport.getLowerCaseMapping(unicode)));
    }
  }

  /** The locale data of all languages is 15 MB. */
  private static byte[] onlyEnglish(byte[] cldr) throws IOException {
    Map<String, byte[]> english = new LinkedHashMap<>();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(cldr))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (entry.getName().matches("(en|root|supplemental)/.+")) {
          english.put(entry.getName(), in.readAllBytes());
        }
      }
    }
    return Jars.zip(english, 0); // The whole part is packed later, and more tightly.
  }

  private static byte[] bytesOf(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
