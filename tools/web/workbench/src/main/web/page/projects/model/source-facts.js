// What a pattern can tell about a Java file, whether or not it compiles.

/** @param {string} text */
const withoutComments = (text) => text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, " ");

/** @param {string} text */
export const hasMain = (text) => /\bvoid\s+main\s*\(/.test(withoutComments(text));

/** Such as "school/shapes/", or "" for no package. @param {string} text */
export function packageFolderOf(text) {
  const name = withoutComments(text).match(/^\s*package\s+([\p{L}\d_$.]+)\s*;/u)?.[1];
  return name ? `${name.replaceAll(".", "/")}/` : "";
}
