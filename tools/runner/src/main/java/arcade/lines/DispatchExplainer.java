package arcade.lines;

import static arcade.lines.ValueFormat.withArticle;

import java.util.List;

/**
 * Says which method a call ran, and why. The weaver describes the call's site by four parts between
 * tabs: "class", "interface", "super" or "constructor"; the type that was asked; the method's name;
 * and the expression before the dot.
 */
final class DispatchExplainer {
  private final String how;
  private final String asked;
  private final String name;
  private final SourceExpression receiver;

  DispatchExplainer(String site) {
    List<String> parts = ValueFormat.split(site, '\t');
    how = parts.get(0);
    asked = parts.get(1);
    name = parts.get(2);
    receiver = SourceExpression.parse(parts.get(3));
  }

  /** False if the site called the library, and it is the library that has made this call. */
  boolean leadsTo(OpenCall call, ObjectLayouts layouts) {
    if (how.equals("constructor") || how.equals("super")) {
      return call.method.rawName.equals(name);
    }
    Object object = receiver.valueIn(call.caller, layouts);
    if (call.method.rawName.startsWith("lambda$")) {
      return how.equals("interface") && !(object instanceof ReadableObject);
    }
    return call.method.rawName.equals(name) && (object == call.self || object == OpenCall.NO_VALUE);
  }

  /** Empty if the variable, the object and the method are all of one class. */
  String explain(OpenCall call) {
    String owner = call.method.owner;
    String actual = call.selfClass;
    if (how.equals("constructor")) {
      return owner.equals(call.caller.method.owner)
          ? "this(…) runs another constructor of " + owner + " first, on the same object."
          : owner
              + "'s constructor runs first, on the same object: "
              + (withArticle(call.caller.method.owner) + " is " + withArticle(owner) + ".");
    } else if (call.method.rawName.startsWith("lambda$")) {
      return "The lambda runs: " + whatWasAsked() + ", and the object is this lambda.";
    }
    String runs = call.method.name + " runs: ";
    if (how.equals("super")) {
      return runs
          + "super asks for "
          + asked
          + "'s, though the object is "
          + withArticle(actual)
          + ".";
    }
    String inherits = owner.equals(actual) ? "." : ", which inherits it from " + owner + ".";
    if (asked.equals(actual)) {
      return owner.equals(actual) ? "" : runs + "the object is " + withArticle(actual) + inherits;
    }
    return runs + whatWasAsked() + ", the object is " + withArticle(actual) + inherits;
  }

  private String whatWasAsked() {
    if (receiver.kind == 't') {
      return "the call is in " + asked;
    }
    String subject = receiver.text().isEmpty() || receiver.kind == '?' ? "it" : receiver.text();
    return receiver.isVariableOrField()
        ? "the variable " + subject + " is " + withArticle(asked)
        : subject + " is known as " + withArticle(asked);
  }
}
