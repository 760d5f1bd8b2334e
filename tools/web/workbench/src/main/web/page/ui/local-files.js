// Files to and from the student's computer.

import { dom } from "./dom.js";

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

/** Takes the files that are dropped anywhere on the page. @param {(files: File[]) => void} use */
export function acceptDroppedFiles(use) {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      classList.add("dropping");
    }
  });
  addEventListener("dragleave", (event) => event.relatedTarget || classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      use([...event.dataTransfer.files]);
    }
  });
}

/** @param {string} name @param {Blob} content */
export function saveAsFile(name, content) {
  const href = URL.createObjectURL(content);
  dom("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}
