package arcade.web.jdk.mends;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a class whose members are put into the class that this names. The build fails when any of
 * these stops being true:
 *
 * <ul>
 *   <li>A method with code replaces the one with the same name and types. A constructor counts as
 *       having code only if it is added, or starts with this(...). One marked {@link Wraps} can
 *       call the old one.
 *   <li>A member marked {@link Adds}, or a private method with code, is new to that class.
 *   <li>Any other member stands for one that the class has or inherits. A field named outer stands
 *       for an inner class's outer object.
 * </ul>
 *
 * <p>A mend can have no lambdas. List its file in MendMerger.
 */
@Target(ElementType.TYPE)
public @interface Mends {
  String value();
}
