package arcade.web.jdk.mends;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a member of a mend that the mended class does not declare. See {@link Mends}. */
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.FIELD})
public @interface Adds {}
