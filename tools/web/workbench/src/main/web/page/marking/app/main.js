// What marking.html loads. It opens the view that the page's address asks for.

import { findObstacle } from "../../app/requirements.js";
import { loadCatalogue } from "../../projects/catalogue.js";
import { Banner } from "../../ui/banner.js";
import { byId } from "../../ui/dom.js";
import { templates } from "../../ui/sentences.js";
import { MarkingPage } from "./marking-page.js";

async function openView() {
  const obstacle = await findObstacle();
  if (obstacle) {
    throw new Error(obstacle);
  }
  const catalogue = await loadCatalogue();
  Object.assign(templates, catalogue.sentences);
  byId("marking-link").ariaCurrent = "page";
  new MarkingPage(catalogue.origins, new URLSearchParams(location.search).get("lesson") ?? "");
}

openView().catch((problem) => {
  console.error(problem);
  new Banner().show(`This page could not open. ${problem.message}`, {});
  byId("marking-view").hidden = true;
});
