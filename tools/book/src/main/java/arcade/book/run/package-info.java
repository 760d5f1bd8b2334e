/** Runs games and drills during the build, and caches the pictures and output that they give. */
package arcade.book.run;
