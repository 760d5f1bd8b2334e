// Opens the project that the page's address asks for.

import { projectAt } from "./app/address.js";
import { WorkbenchPage } from "./app/workbench-page.js";
import { loadCatalogue } from "./projects/catalogue.js";
import { Projects } from "./projects/projects.js";
import { templates } from "./ui/sentences.js";

export async function openWorkbench() {
  Object.assign(templates, (await loadCatalogue()).sentences);
  const projects = await Projects.open();
  const address = new URLSearchParams(location.search);
  const { project, outcome } = await projectAt(address, projects);
  const page = new WorkbenchPage(projects, project, address);
  if (outcome) {
    page.showZipOutcome(outcome);
  }
}
