// Files to and from the student's computer.

import { byId, dom } from "./dom.js";

/**
 * A hidden input, whose click() lets the student choose files.
 * @type {(options: {accept?: string, multiple?: boolean}, use: (files: File[]) => void) => HTMLInputElement}
 */
export function filePicker(options, use) {
  const picker = dom("input", { type: "file", hidden: true, ...options });
  picker.onchange = () => {
    use([...(picker.files ?? [])]);
    picker.value = "";
  };
  return picker;
}

/** For a zip, an exported page, or a Java file with a main. @param {(zip: File) => void} use */
export const zipPicker = (use) =>
  filePicker(
    { accept: ".zip,application/zip,.html,.htm,text/html,.java" },
    ([zip]) => zip && use(zip),
  );

/** Takes the files that are dropped anywhere on the page. @type {(use: (files: File[]) => void, signal?: AbortSignal) => void} */
export const acceptDroppedFiles = (use, signal) =>
  acceptDrops((dropped) => use([...dropped.files]), signal);

/** The same, for a taker that wants folders too. @type {(use: (dropped: DataTransfer) => void, signal?: AbortSignal) => void} */
export function acceptDrops(use, signal) {
  const { classList } = document.body;
  /** @type {(type: "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void) => void} */
  const on = (type, listener) => addEventListener(type, listener, { signal });
  on("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      classList.add("dropping");
    }
  });
  on("dragleave", (event) => event.relatedTarget || classList.remove("dropping"));
  on("drop", (event) => {
    classList.remove("dropping");
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      use(event.dataTransfer);
    }
  });
}

/**
 * For a dialog that may open before the page is built. Afterwards its list of files takes whatever
 * is dropped. Gives a function that stops it.
 * @param {(zip: File) => void} use
 */
export function takeEarlyDrops(use) {
  const listeners = new AbortController();
  if (!byId("files").hasChildNodes()) {
    acceptDroppedFiles(([file]) => use(file), listeners.signal);
  }
  return () => listeners.abort();
}

/** @param {string} name @param {Blob} content */
export function saveAsFile(name, content) {
  const href = URL.createObjectURL(content);
  dom("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}
