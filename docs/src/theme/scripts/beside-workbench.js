// A page in the workbench's chapter pane. The other end is the workbench's chapter-pane.js.

/** @import { ColoursMessage, LinkMessage } from "#runtime/messages.js" */

export const isBesideWorkbench = () =>
  new URLSearchParams(location.search).has("beside") && parent !== window;

export function joinWorkbench() {
  const { dataset } = document.documentElement;
  dataset.beside = "";
  addEventListener("click", followInPane);
  addEventListener("message", (/** @type {MessageEvent<ColoursMessage>} */ { source, data }) => {
    if (source === parent && typeof data?.colours === "string") {
      dataset.colours = data.colours;
    }
  });
}

/**
 * The workbench takes its own links, the book's stay in the pane, and others get a new tab.
 * @param {MouseEvent} event
 */
function followInPane(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href]");
  if (!(link instanceof HTMLAnchorElement)) {
    return;
  }
  const isPage = link.pathname.endsWith(".html") && link.host === location.host;
  if (!isPage) {
    link.target = "_blank";
  } else if (link.pathname.endsWith("/workbench.html")) {
    event.preventDefault();
    parent.postMessage(/** @satisfies {LinkMessage} */ ({ workbench: link.search }), "*");
  } else {
    link.search = location.search;
  }
}
