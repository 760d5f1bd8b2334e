/** The marking worker: tools/marking in a page. Its client is page/marking/marking-session.js. */
package arcade.workbench.marking;
