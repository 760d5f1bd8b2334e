/** The questions of the quiz on paper: reading them, varying them, and running each variant. */
package arcade.book.quiz;
