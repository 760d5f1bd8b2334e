package arcade.marking.results;

/** How a message about a gradebook names what the teacher can choose. */
public enum OptionNames {
  COMMAND("--column", "add --column NAME", "mark again with --pass and", "the student of --only"),
  PAGE("The column", "choose it", "fill it again, with", "those whose grades you chose to replace");

  final String column;
  final String toChooseColumn;
  final String toSetPass;
  final String replaced;

  OptionNames(String column, String toChooseColumn, String toSetPass, String replaced) {
    this.column = column;
    this.toChooseColumn = toChooseColumn;
    this.toSetPass = toSetPass;
    this.replaced = replaced;
  }
}
