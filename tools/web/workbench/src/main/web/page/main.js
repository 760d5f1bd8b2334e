// Opens the project that the page's address asks for.

import { projectAt } from "./app/address.js";
import { WorkbenchPage } from "./app/workbench-page.js";
import { Projects } from "./projects/projects.js";

export async function openWorkbench() {
  const projects = await Projects.open();
  const address = new URLSearchParams(location.search);
  new WorkbenchPage(projects, await projectAt(address, projects), address);
}
