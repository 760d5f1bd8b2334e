package arcade.web.jdk.mends;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a method of a mend that, where it seems to call itself, calls the method it replaces. */
@Target(ElementType.METHOD)
public @interface Wraps {}
