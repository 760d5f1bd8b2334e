// Where a teacher's checks lie when they are compiled.

import { packageFolderOf } from "../projects/model/source-facts.js";

/** @import { Sources } from "../projects/model/files.js" */

/** An error in a file of this folder is worded as something that the code lacks. See CaseMisfit.java. */
export const CHECKS_FOLDER = "assignment-checks/";

/** Under their paths from the top of the tests, such as game/Task01Check.java. @type {(files: Sources, top?: string) => Sources} */
export const inPackages = (files, top = "") =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [top + packageFolderOf(text) + name, text]),
  );
