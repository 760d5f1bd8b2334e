/**
 * Explains mistakes to a beginner. {@link arcade.help.CompilationExplainer} watches a compilation,
 * and {@link arcade.help.crashes.CrashExplainer} reads an exception. Every sentence is in one of
 * four tables of {@link arcade.help.HelpTopic}s, from which the book's Troubleshooting page is made
 * too.
 *
 * <p>It has to run in a page as well, so it uses no files, reflection or AWT.
 */
package arcade.help;
