// What the page knows of Processing's and Java's classes with no compiler.

import { once, providedText } from "#runtime/loader.js";

/** @import { TypeOutline } from "./outline.js" */

/** Empty if they do not load, so that the project's own names are still suggested. @type {() => Promise<TypeOutline[]>} */
export const libraryOutlines = () =>
  once("library", async () => JSON.parse(await providedText("names.js"))).catch(() => []);

/** By full name. See name-sentences.txt. @type {() => Promise<Record<string, string>>} */
export const nameSentences = () =>
  once("sentences", async () => JSON.parse(await providedText("name-sentences.js"))).catch(
    () => ({}),
  );

/**
 * The compiler knows only the types of a library's parameters. This adds their names, if it can.
 * @type {(types: string, fullName: string, outlines: TypeOutline[]) => string}
 */
export function withParameterNames(types, fullName, outlines) {
  const owner = outlines.find((it) => fullName.startsWith(`${it.packageName}.${it.name}.`));
  const typesOf = (/** @type {string} */ it) => it.replace(/ \w+(?=,|$)/g, "").replace("...", "[]");
  return (
    owner?.members.find(
      ({ name, parameters = "" }) =>
        fullName.endsWith(`.${name}()`) && typesOf(parameters) === typesOf(types),
    )?.parameters ?? types
  );
}
