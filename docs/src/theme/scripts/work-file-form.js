// The buttons of progress.html. The workbench makes and opens the file, as it has the projects.

import { pageProgress } from "#workbench/page/progress/page-progress.js";
import { askWorkbench } from "#workbench/page/progress/workbench-frame.js";
import { askIfSure } from "#workbench/page/ui/dialog.js";
import { byId } from "#workbench/page/ui/dom.js";
import { saveAsFile, zipPicker } from "#workbench/page/ui/local-files.js";

/** @import { WorkRequest } from "#runtime/messages.js" */

export function setUpWorkFile() {
  const form = document.querySelector("form.work-file");
  if (!(form instanceof HTMLFormElement)) {
    return;
  }
  const progress = pageProgress();
  const student = /** @type {HTMLInputElement} */ (byId("student"));
  const showStudent = () => {
    student.defaultValue = progress.note("student");
  };
  progress.addEventListener("change", showStudent);
  showStudent();
  const picker = zipPicker((file) => report(open(file), "That could not be opened."));
  form.append(picker);
  form.onsubmit = (event) => {
    event.preventDefault();
    report(download(student.value), "That did not work.");
  };
  byId("open-work").onclick = () => picker.click();
  byId("clear-work").onclick = async () => {
    const risk = progress.hasWorkToDownload ? "Your newest answers are in no file yet. " : "";
    const words = `${risk}Every answer and every ✓ will be gone from this browser. Projects stay.`;
    if (await askIfSure("Remove all the answers?", "Remove them", words)) {
      progress.clear();
      form.reset();
      byId("work-news").textContent = "This browser now has no answers.";
    }
  };
}

/** @param {Promise<string>} job @param {string} failure */
async function report(job, failure) {
  byId("work-news").textContent = "One moment…";
  byId("work-news").textContent = await job.catch((problem) => `${failure} ${problem.message}`);
}

/** @param {WorkRequest} request */
async function ask(request) {
  const reply = await askWorkbench(request);
  pageProgress().merge(reply.items);
  return reply;
}

/** @param {string} student */
async function download(student) {
  const items = pageProgress().work;
  const {
    name = "",
    zip = new Blob(),
    words = "",
  } = await ask({ type: "download", items, student });
  saveAsFile(name, zip);
  return words;
}

/** @param {File} file @returns {Promise<string>} */
async function open(file, isAgreed = false) {
  const items = pageProgress().work;
  const { question, words = "" } = await ask({ type: "open", items, file, isAgreed });
  if (!question) {
    return words;
  }
  const isWanted = await askIfSure("Is this your work?", "Open it anyway", question);
  return isWanted ? open(file, true) : "Nothing was opened.";
}
