package arcade.web.jdk.mends;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a class whose methods are put into the class that this names, in the place of any with the
 * same name and types. Its fields and its abstract or native methods stand for that class's own,
 * and a field named outer for an inner class's outer object. A constructor counts only if it starts
 * with this(...). It can have no lambdas.
 */
@Target(ElementType.TYPE)
public @interface Mends {
  String value();
}
