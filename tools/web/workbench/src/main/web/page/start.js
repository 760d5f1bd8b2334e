// What workbench.html loads. It unpacks and runs main.js, which holds all the rest.

import { providedText } from "#runtime/loader.js";
import { forbiddenBySite, OLD_BROWSER } from "./app/requirements.js";
import { Banner } from "./ui/banner.js";
import { byId } from "./ui/dom.js";

// Without these the editor is a jumble, and a good picture or sound seems damaged.
const policyBanner = new Banner();
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, blockedURI }) => {
  if (disposition === "enforce" && /^(style|img|media|font|frame)-src/.test(effectiveDirective)) {
    policyBanner.show(forbiddenBySite(`${blockedURI || "a file"} in ${effectiveDirective}`));
  }
});

providedText("page.js")
  .then((script) => new Function(`return ${script}`)()(import.meta.url).openWorkbench())
  .catch((problem) => {
    console.error(problem);
    new Banner().show(`The workbench could not open. ${causeOf(problem)}`, {});
    byId("panes").remove();
  });

/** @param {Error} problem */
function causeOf(problem) {
  if (problem instanceof EvalError) {
    return forbiddenBySite("'unsafe-eval'");
  }
  const isOld = typeof DecompressionStream !== "function" || typeof OffscreenCanvas !== "function";
  return isOld ? OLD_BROWSER : `Try to load the page again. (${problem.message})`;
}
