/** A program's classes as a diagram, for the book's figures and for the workbench. */
package arcade.help.diagram;
