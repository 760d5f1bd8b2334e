/** The book's small tasks: their files, the checks that are written from those, and the proofs. */
package arcade.practice;
