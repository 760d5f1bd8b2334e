/** Runs in the workbench's page and its workers: checks, tests, and the fitting of a solution. */
package arcade.workbench.checks;
