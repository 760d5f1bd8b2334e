// The names by which a page knows the files and fonts that a game asks for.

export const DEFAULT_FONT = "Processing Sans Pro";

/** The name under which a game's file is kept. @param {string} name */
export const plainName = (name) => name.replaceAll("\\", "/").replace(/^(\.?\/)*(data\/)?/, "");

/** The font family for what createFont was given. @param {string} name */
export const familyOf = (name) => plainName(name).replace(/[^\p{L}\d ]/gu, "-") || DEFAULT_FONT;
