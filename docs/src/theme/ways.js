// The reader's way of working, in the browser or in a terminal, and the page beside the workbench.
// This runs before the page is drawn, so that it never shows both ways for a moment.
(() => {
  const root = document.documentElement;
  const KEY = "java-arcade-way";
  const isBeside = new URLSearchParams(location.search).has("beside") && parent !== window;

  /** @param {(storage: Storage) => void} use */
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // The browser forbids storage, so the choice lasts for this page only.
    }
  }

  /** @param {Element} holder */
  function offerOtherWay(holder) {
    const button = holder.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", className: "other-way" });
    for (const [className, textContent] of [
      ["in-browser", "I use a terminal"],
      ["in-terminal", "I use the browser"],
    ]) {
      button.append(Object.assign(document.createElement("span"), { className, textContent }));
    }
    button.addEventListener("click", () => {
      const before = holder.getBoundingClientRect().top;
      const way = root.dataset.way === "browser" ? "terminal" : "browser";
      root.dataset.way = way;
      scrollBy(0, holder.getBoundingClientRect().top - before);
      withStorage((storage) => storage.setItem(KEY, way));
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
      parent.postMessage({ workbench: link.search }, "*");
    } else {
      link.search = location.search;
    }
  }

  root.dataset.way = "browser";
  if (isBeside) {
    root.dataset.beside = "";
    addEventListener("click", followInPane);
    addEventListener("message", (event) => {
      if (event.source === parent && typeof event.data?.colours === "string") {
        root.dataset.colours = event.data.colours;
      }
    });
  } else {
    withStorage((storage) => (root.dataset.way = storage.getItem(KEY) ?? "browser"));
    addEventListener("DOMContentLoaded", () =>
      document.querySelectorAll(".way").forEach(offerOtherWay),
    );
    // A link at the end of one way's steps leads on in that way.
    addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a.for-terminal, a.for-browser");
      const way = link?.matches(".for-terminal") ? "terminal" : "browser";
      withStorage((storage) => link && storage.setItem(KEY, way));
    });
  }
})();
