// The types of what is stored about a project. The names are a released format: see store.js.

/**
 * @typedef {object} Origin what a project began as
 * @property {string} word as for `./arcade play`: "3", "1.2" or "starter"
 * @property {string} label such as "lesson01-ufo step 2"
 * @property {string} title its name for a reader
 * @property {string} module its lesson's folder
 * @property {string} chapter its page in the book, without ".html"
 * @property {string} lesson the word of its whole game
 * @property {boolean} isStep
 * @property {string} [copy] in a project's record, the book's name for it, such as "my-sea"
 */

/**
 * @typedef {object} ProjectFiles
 * @property {Record<string, string>} texts by path, what can be typed in: sources, and mazes and the like
 * @property {Record<string, string>} blobs for the path of every other file, the id of its bytes
 */

/**
 * @typedef {object} ProjectFacts times are in milliseconds since 1970, or 0 for never
 * @property {string} id
 * @property {string} name
 * @property {Origin} origin
 * @property {number} opened
 * @property {number} changed
 * @property {number} deleted
 * @property {number} versioned when its last version was made
 * @property {number} versions how many have been made
 * @property {Record<string, number>} applied for each tab, the number of its last change
 * @property {string} [identity] the same in all its copies, on any computer. If there is none, its id
 * @property {string} [student] whose it is
 * @property {number} [renamed]
 * @property {EditHistory} [history]
 * @property {number} [downloaded] the editCount of its history when a file last had all its work
 */

/** @typedef {Record<string, number>} EditHistory for each tab that has ever changed a file, on any computer, the number of its last such change */

/** @typedef {ProjectFiles & ProjectFacts} ProjectRecord */
/** @typedef {ProjectFiles & {time: number, why: string, isDownload?: boolean}} VersionContent why: its title, or "" */
/** @typedef {VersionContent & {project: string, number: number}} ProjectVersion */
