/**
 * Classes that take the place of the JDK's in the marking worker, as MarkingWorkerFile lists. They
 * are not in the module jdk, because every student downloads all of that with the compiler.
 */
package arcade.workbench.marking.jdk;
