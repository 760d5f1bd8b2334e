// Opens the project or the task that the page's address asks for.

import { projectAt } from "./app/address.js";
import { openPractice } from "./app/practice-page.js";
import { WorkbenchPage } from "./app/workbench-page.js";
import { loadCatalogue } from "./projects/catalogue.js";
import { Projects } from "./projects/projects.js";
import { templates } from "./ui/sentences.js";
import { serveBookPage } from "./work/frame-service.js";

export async function openWorkbench() {
  const catalogue = await loadCatalogue();
  Object.assign(templates, catalogue.sentences);
  const address = new URLSearchParams(location.search);
  if (address.has("frame")) {
    serveBookPage(catalogue);
    return;
  }
  if (address.has("practice")) {
    await openPractice(address.get("practice") ?? "", new Projects(catalogue));
    return;
  }
  const projects = await Projects.open();
  const { project, outcome } = await projectAt(address, projects);
  const page = new WorkbenchPage(projects, project, address);
  if (outcome) {
    page.showZipOutcome(outcome);
  }
}
