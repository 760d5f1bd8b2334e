package arcade.web.compiler.teavm;

import arcade.web.compiler.FileMap;
import arcade.web.compiler.PartFiles;
import org.teavm.backend.javascript.rendering.Renderer;
import org.teavm.backend.javascript.rendering.RenderingContext;
import org.teavm.backend.javascript.spi.Generator;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.backend.javascript.templating.JavaScriptTemplateFactory;
import org.teavm.classlib.java.lang.ClassGenerator;
import org.teavm.classlib.java.lang.DoubleGenerator;
import org.teavm.classlib.java.lang.IntegerNativeGenerator;
import org.teavm.classlib.java.lang.LongNativeGenerator;
import org.teavm.classlib.java.lang.MathNativeGenerator;
import org.teavm.classlib.java.lang.ObjectDependencyPlugin;
import org.teavm.classlib.java.lang.StringNativeDependency;
import org.teavm.classlib.java.lang.SystemDependencyPlugin;
import org.teavm.classlib.java.lang.SystemNativeGenerator;
import org.teavm.classlib.java.lang.reflect.ArrayDependencyPlugin;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.jso.impl.JSNativeGenerator;
import org.teavm.jso.impl.JSNativeInjector;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.platform.metadata.MetadataGenerator;
import org.teavm.platform.metadata.MetadataGeneratorContext;
import org.teavm.platform.metadata.builders.ResourceBuilder;
import org.teavm.platform.metadata.builders.StringResourceBuilder;
import org.teavm.platform.plugin.MetadataRegistration;
import org.teavm.platform.plugin.PlatformGenerator;
import org.teavm.platform.plugin.StringAmplifierDependencyPlugin;

/** What patches.txt sends TeaVM to. */
public final class TeaVmPatches {
  private TeaVmPatches() {}

  /** Tells the analysis that a thread which is handed to the platform will be launched. */
  public static void methodReached(
      PlatformGenerator generator, DependencyAgent agent, MethodDependency reached) {
    MethodReference method = reached.getReference();
    if (method.getName().equals("clone")) {
      reached.getVariable(1).connect(reached.getResult());
    } else {
      MethodDependency launch =
          agent.linkMethod(
              new MethodReference(
                  method.getClassName(), "launchThread", method.parameterType(0), ValueType.VOID));
      reached.getVariable(1).connect(launch.getVariable(1));
      launch.use();
    }
  }

  /** Character's tables are made with the part, and packed under their methods' names. */
  public static void register(
      MetadataRegistration all, MethodReference method, MetadataGenerator generator) {
    all.register(
        method,
        method.getClassName().equals("java.lang.Character")
            ? TeaVmPatches::packedTable
            : generator);
  }

  private static ResourceBuilder packedTable(
      MetadataGeneratorContext context, MethodReference method) {
    StringResourceBuilder table = new StringResourceBuilder();
    table.value = FileMap.text(PartFiles.file(TeaVmPart.TABLES + method.getName()));
    return table;
  }

  public static Generator createGenerator(
      Renderer renderer, String name, MethodHolder method, ClassReaderSource classes) {
    return (Generator) plugin(name, new JavaScriptTemplateFactory(null, classes));
  }

  public static Injector instantiateInjector(RenderingContext context, String name) {
    return (Injector) plugin(name, null);
  }

  public static Class<?> forName(String name, boolean initialize, ClassLoader loader) {
    return plugin(name, null).getClass();
  }

  public static Object newInstance(Class<?> type) {
    return plugin(type.getName(), null);
  }

  /** The classes that the library names in GeneratedBy, InjectedBy and PluggableDependency. */
  private static Object plugin(String name, JavaScriptTemplateFactory templates) {
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "ArrayDependencyPlugin" -> new ArrayDependencyPlugin();
      case "ClassGenerator" -> new ClassGenerator();
      case "DoubleGenerator" -> new DoubleGenerator();
      case "IntegerNativeGenerator" -> new IntegerNativeGenerator();
      case "JSNativeGenerator" -> new JSNativeGenerator(templates);
      case "JSNativeInjector" -> new JSNativeInjector();
      case "LongNativeGenerator" -> new LongNativeGenerator();
      case "MathNativeGenerator" -> new MathNativeGenerator();
      case "ObjectDependencyPlugin" -> new ObjectDependencyPlugin();
      case "PlatformGenerator" -> new PlatformGenerator();
      case "StringAmplifierDependencyPlugin" -> new StringAmplifierDependencyPlugin();
      case "StringNativeDependency" -> new StringNativeDependency();
      case "SystemDependencyPlugin" -> new SystemDependencyPlugin();
      case "SystemNativeGenerator" -> new SystemNativeGenerator(templates);
      default -> throw new UnsupportedOperationException("No plugin " + name);
    };
  }
}
