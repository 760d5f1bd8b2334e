/** A teacher's own task, as a value. It uses no disk, so that it can run in a page. */
package arcade.exercises.assignment;
