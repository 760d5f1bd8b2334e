/**
 * Turns what Asciidoctor made of a written page into finished HTML: its macros, drills and boxes.
 */
package arcade.book.macro;
