package arcade.web.jdk.workarounds;

import java.lang.reflect.Array;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.MethodReference;

/** TeaVM crashes on Enum.valueOf, unless Array.newInstance is reached as well. */
public final class EnumValueOfFix extends AbstractDependencyListener {
  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    if (method.getReference().getName().equals("newArrayInstance")) {
      agent
          .linkMethod(
              new MethodReference(Array.class, "newInstance", Class.class, int.class, Object.class))
          .use();
    }
  }
}
