// Which of two copies of a project has the newer work. It goes by the edits that each has had, as
// the clocks of two computers may disagree.

/** @import { EditHistory, ProjectFacts } from "./record.js" */

/** @type {(history?: EditHistory, other?: EditHistory) => boolean} */
export const hasAllEdits = (history = {}, other = {}) =>
  Object.entries(other).every(([tab, last]) => history[tab] >= last);

/** @type {(history?: EditHistory, other?: EditHistory) => EditHistory} */
export const withEdits = (history = {}, other = {}) => ({
  ...history,
  ...Object.fromEntries(Object.entries(other).filter(([tab, last]) => !(history[tab] >= last))),
});

/** A number that grows with every edit. @param {EditHistory} history */
export const editCount = (history = {}) => Object.values(history).reduce((sum, it) => sum + it, 0);

/** @param {ProjectFacts} record */
export const hasWorkToDownload = ({ changed, history, downloaded }) =>
  changed > 0 && downloaded !== editCount(history);
