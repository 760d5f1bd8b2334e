// Opens the project that the page's address asks for.

import { projectAt } from "./frame/address.js";
import { WorkbenchPage } from "./frame/bench.js";
import { Projects } from "./projects/projects.js";

export async function openWorkbench() {
  const projects = await Projects.open();
  const address = new URLSearchParams(location.search);
  new WorkbenchPage(projects, await projectAt(address, projects), address);
}
