// What workbench.html?frame does for the page of the book that holds it. The other end is
// progress/workbench-frame.js.

import { pageProgress } from "../progress/page-progress.js";
import { Projects } from "../projects/projects.js";
import { downloadOfWork, entriesOfWork, mergeWork, questionAbout, workIn } from "./work-file.js";

/** @import { WorkReply, WorkRequest } from "#runtime/messages.js" */
/** @import { Catalogue } from "../projects/catalogue.js" */

/** @param {Catalogue} catalogue */
export function serveBookPage(catalogue) {
  const progress = pageProgress();
  const projects = new Projects(catalogue);
  addEventListener("message", async (/** @type {MessageEvent<WorkRequest>} */ event) => {
    // Another site must not get a student's work. Only a file can hold a file, and it has no origin.
    const isOurs = location.protocol === "file:" || event.origin === location.origin;
    if (event.source === parent && isOurs) {
      progress.merge(event.data.items);
      const result = await serve(event.data, projects).catch(({ message }) => ({
        problem: message,
      }));
      const state = { items: progress.itemsOf(progress.keys), warning: progress.warning };
      event.ports[0].postMessage(/** @satisfies {WorkReply} */ ({ ...result, ...state }));
    }
  });
  parent.postMessage("ready", "*");
}

/** @type {(request: WorkRequest, projects: Projects) => Promise<Partial<WorkReply>>} */
async function serve(request, projects) {
  const progress = pageProgress();
  if (request.type === "clear") {
    progress.clear();
  } else if (request.type === "download") {
    return downloadOfWork(request.student, progress, projects);
  } else if (request.type === "open") {
    const { catalogue } = projects;
    const work = await workIn(await entriesOfWork(request.file, catalogue), catalogue);
    if (!work) {
      throw new Error(
        `${request.file.name} is not a file that “Download my work” made. If it holds one game, use Open in the workbench.`,
      );
    }
    const question = request.isAgreed ? "" : questionAbout(work, progress);
    return question ? { question } : { words: await mergeWork(work, progress, projects) };
  }
  return {};
}
