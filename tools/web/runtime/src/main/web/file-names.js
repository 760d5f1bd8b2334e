// The names by which a page knows the files and fonts that a game asks for.

export const DEFAULT_FONT = "Processing Sans Pro";

/** ScriptHost.Files.FOLDER, which sketchPath() gives, and where a plain name starts. */
export const GAME_FOLDER = "/game/";
const RESOURCES = "src/main/resources/";

/** The path from the game's folder, under which a saved file is stored. @param {string} name */
export const pathOf = (name) =>
  name.replace(/[\\/]+/g, "/").replace(new RegExp(`^(${GAME_FOLDER})?(\\.{0,2}/)*`), "");

/** A page keeps a resource under its own name, and any other file under ./ and its path. @param {string} path */
export const placeOf = (path) =>
  path.startsWith(RESOURCES) ? path.slice(RESOURCES.length) : `./${path}`;

/** The same for all the ways of naming one file. @param {string} name */
export const plainName = (name) => pathOf(name).replace(new RegExp(`^(${RESOURCES})?(data/)?`), "");

/** @param {string} path */
const searchOrder = (path) => [`./data/${path}`, placeOf(path), `data/${path}`, path];

/** Where to look for a file, in the order of DesktopSketch.java. @param {string} name */
export const placesOf = (name) => [
  ...(name.startsWith(GAME_FOLDER) ? [placeOf(pathOf(name))] : searchOrder(pathOf(name))),
  ...searchOrder(plainName(name)),
];

/** The font family for what createFont was given. @param {string} name */
export const familyOf = (name) => plainName(name).replace(/[^\p{L}\d ]/gu, "-") || DEFAULT_FONT;
