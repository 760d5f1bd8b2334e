// What a file's name says about it.

/** @param {string} name */
export const isJavaFile = (name) => name.endsWith(".java");

/** Alien.java for game/Alien.java. @param {string} name */
export const shortName = (name) => name.replace(/^game\/(?=[^/]*\.java$)/, "");

/** The reverse of shortName. @param {string} name */
export const fullName = (name) => name.replace(/^(?=[^/]*\.java$)/, "game/");

/** @param {string} name */
export const classNameOf = (name) => name.replace(/^.*\/|\.java$/g, "");

/** The groups of the list of files, in its order. */
export const FILE_GROUPS = {
  Code: /\.java$/,
  Text: /\.(txt|csv|tsv|json|md|xml)$/i,
  Pictures: /\.(png|jpe?g|gif)$/i,
  Sounds: /\.wav$/i,
  Fonts: /\.[ot]tf$/i,
  Other: /./,
};

/** @param {string} name */
export const groupOf = (name) => Object.entries(FILE_GROUPS).find(([, it]) => it.test(name))?.[0];

/** What a new class starts as. @param {string} name */
export function emptyClass(name) {
  const packageName = name.split("/").slice(0, -1).join(".");
  return `package ${packageName};\n\nclass ${classNameOf(name)} {\n  \n}\n`;
}
