/**
 * One build of the site, and what every other package needs to write to it. It uses none of them.
 */
package arcade.book.site;
