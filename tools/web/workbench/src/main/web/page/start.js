// What workbench.html loads. It unpacks and runs main.js, which holds all the rest.

import { providedText } from "#runtime/loader.js";
import { showBanner } from "./ui/banner.js";

providedText("page.js")
  .then((script) => new Function(`return ${script}`)()(import.meta.url).openWorkbench())
  .catch((problem) => {
    console.error(problem);
    showBanner(`The workbench could not open. Try to load the page again. (${problem.message})`);
  });
