package arcade.web.compiler.javac;

import org.teavm.jso.JSObject;

/** The answer to a question about names. The class of this name in names-reply.js implements it. */
public interface NamesReply extends JSObject {
  /** Sets one of the texts that NamesAnswer has, in messages.js. */
  void set(String name, String text);

  /** Adds to one of its lists of places. */
  void place(String list, String file, int from, int to, String label);

  /** Adds a suggestion. Only a method has parameters that are not null. */
  void member(String name, String type, String parameters, String fullName, int rank);

  /** Gives a file's name and text after a renaming. */
  void file(String oldName, String newName, String text);
}
