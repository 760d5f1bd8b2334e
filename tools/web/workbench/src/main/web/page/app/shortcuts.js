// The page's keys, which work wherever the focus is, unless a dialog is open.

/** @param {Record<string, () => unknown>} actions by keys such as "control enter" and "f8" */
export function listenForShortcuts(actions) {
  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const hasControl = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    const action = actions[`${hasControl ? "control " : ""}${event.key}`.toLowerCase()];
    if (action && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  };
  addEventListener("keydown", handle, { capture: true });
}
