// What marking.html loads. It opens the view that the page's address asks for.

import { findObstacle } from "../../app/requirements.js";
import { loadCatalogue } from "../../projects/catalogue.js";
import { Banner } from "../../ui/banner.js";
import { byId } from "../../ui/dom.js";
import { templates } from "../../ui/sentences.js";
import { ProgressView } from "../progress/progress-view.js";
import { MarkingPage } from "./marking-page.js";

const address = new URLSearchParams(location.search);
const isProgress = address.has("progress");
const view = byId(isProgress ? "progress-view" : "marking-view");

// This does not wait, so that the page's first file input is always that of the view on show.
byId(isProgress ? "marking-view" : "progress-view").remove();
byId(isProgress ? "progress-link" : "marking-link").ariaCurrent = "page";
view.hidden = false;

async function openView() {
  const obstacle = await findObstacle();
  if (obstacle) {
    throw new Error(obstacle);
  }
  const catalogue = await loadCatalogue();
  Object.assign(templates, catalogue.sentences);
  if (isProgress) {
    document.title = "The class’s progress · Java Arcade";
    new ProgressView();
  } else {
    new MarkingPage(catalogue.origins, address.get("lesson") ?? "");
  }
}

openView().catch((problem) => {
  console.error(problem);
  new Banner().show(`This page could not open. ${problem.message}`, {});
  view.hidden = true;
});
