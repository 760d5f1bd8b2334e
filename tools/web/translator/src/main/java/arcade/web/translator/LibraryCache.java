package arcade.web.translator;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.teavm.ast.AsyncMethodNode;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.cache.AstCacheEntry;
import org.teavm.cache.CacheStatus;
import org.teavm.cache.MethodNodeCache;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ProgramCache;
import org.teavm.vm.TeaVM;

/** The library's methods as TeaVM has optimised them, which is half of its work on any game. */
final class LibraryCache implements CacheStatus {
  private final Programs programs = new Programs();
  private final Trees trees = new Trees();
  private final Set<String> own = new HashSet<>();

  /** Prepares for one translation. Its own classes, named as in game/Sketch, are never kept. */
  void attach(TeaVM teaVm, JavaScriptTarget target, Set<String> ownClasses) {
    own.clear();
    ownClasses.forEach(name -> own.add(outermost(name.replace('/', '.'))));
    teaVm.setCacheStatus(this);
    teaVm.setProgramCache(programs);
    target.setAstCache(trees);
  }

  @Override
  public boolean isStaleClass(String name) {
    return own.contains(outermost(name));
  }

  @Override
  public boolean isStaleMethod(MethodReference method) {
    return isStaleClass(method.getClassName());
  }

  /** TeaVM makes a class of each lambda, and names it after the class that it is in. */
  private static String outermost(String name) {
    return name.indexOf('$') < 0 ? name : name.substring(0, name.indexOf('$'));
  }

  /** It has the two methods that both of TeaVM's caches ask for. */
  private class ByMethod<T> {
    private final Map<MethodReference, T> kept = new HashMap<>();

    public T get(MethodReference method, CacheStatus status) {
      return kept.get(method);
    }

    public void store(MethodReference method, T result, Supplier<String[]> uses) {
      if (!isStaleMethod(method)) {
        kept.put(method, result);
      }
    }
  }

  private final class Programs extends ByMethod<Program> implements ProgramCache {}

  /** A game has no threads, so none of its methods is asynchronous. */
  private final class Trees extends ByMethod<AstCacheEntry> implements MethodNodeCache {
    @Override
    public AsyncMethodNode getAsync(MethodReference method, CacheStatus status) {
      return null;
    }

    @Override
    public void storeAsync(MethodReference method, AsyncMethodNode tree, Supplier<String[]> uses) {}
  }
}
