/**
 * Facts about hand-ins for the teacher alone: each one's design, and code that is the same as a
 * solution's or as another hand-in's. It reads only the text of sources, which need not compile.
 */
package arcade.marking.evidence;
