/** Shows a lesson's Java: highlighted, cut into excerpts, compared, or as a class diagram. */
package arcade.book.code;
