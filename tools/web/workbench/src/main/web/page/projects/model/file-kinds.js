// What a file's name says about it.

/** @param {string} name */
export const isJavaFile = (name) => name.endsWith(".java");

/** Alien.java for game/Alien.java, and likewise for a test. @param {string} name */
export const shortName = (name) =>
  name.replace(/^src\/test\/java\//, "").replace(/^game\/(?=[^/]*\.java$)/, "");

/** The reverse of shortName. @param {string} name @param {string} home the folder of new classes */
export const fullName = (name, home = "game/") => (/^[^/]*\.java$/.test(name) ? home + name : name);

/** @param {string} name */
export const classNameOf = (name) => name.replace(/^.*\/|\.java$/g, "");

/** The groups of the list of files, in its order. */
export const FILE_GROUPS = {
  Code: /^(?!src\/test\/java\/).*\.java$/,
  Tests: /\.java$/,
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
  const top = packageName && `package ${packageName};\n\n`;
  return `${top}class ${classNameOf(name)} {\n  \n}\n`;
}

/** The name that is meant by what was typed, with or without an ending. @type {(old: string, typed: string) => string} */
export function nameAfterRenaming(old, typed) {
  const home = old.startsWith("game/") ? "game/" : old.replace(/[^/]*$/, "");
  const [ending, typedEnding] = [old, typed].map(
    (it) => /\.\w+$/.exec(it)?.[0].toLowerCase() ?? "",
  );
  if (groupOf(old) === "Tests") {
    return `${old.replace(/[^/]*$/, "")}${typed.replace(/\.java$/i, "")}.java`;
  } else if (typedEnding === ending) {
    return fullName(isJavaFile(old) ? typed.slice(0, -ending.length) + ending : typed, home);
  } else if (groupOf(typedEnding || ".") === "Other") {
    return fullName(typed + ending, home);
  } else if (groupOf(typed) === "Text" && ["Text", "Other"].includes(groupOf(old) ?? "")) {
    return typed;
  }
  throw new Error(`A new ending does not change what is in a file. Leave out ${typedEnding}.`);
}
