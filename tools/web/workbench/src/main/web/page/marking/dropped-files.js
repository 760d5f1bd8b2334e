// Files and whole folders, whether they are dropped or chosen.

import { acceptDrops } from "../ui/local-files.js";

/** @import { DroppedFile } from "#runtime/messages.js" */

/** @typedef {(files: DroppedFile[]) => void} FileTaker */

/** Takes what is chosen with an input, and what was chosen before the page was ready. @type {(input: HTMLInputElement, use: FileTaker) => void} */
export function acceptChosen(input, use) {
  const take = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) {
      use(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
    }
  };
  input.onchange = take;
  take();
}

/** Takes what is dropped anywhere on the page. @type {(use: FileTaker, onFailure: (problem: Error) => void) => void} */
export function acceptDropped(use, onFailure) {
  acceptDrops(({ items }) => {
    const files = [...items].filter((it) => it.kind === "file");
    Promise.all(files.map(filesOfItem)).then((all) => use(all.flat()), onFailure);
  });
}

/** An item can be read only during its event, so this asks before it waits. @type {(item: DataTransferItem) => Promise<DroppedFile[]>} */
async function filesOfItem(item) {
  const entry = item.webkitGetAsEntry();
  const file = /** @type {File} */ (item.getAsFile());
  return entry?.isDirectory ? await filesOfEntry(entry) : [{ path: file.name, file }];
}

/** @type {(entry: FileSystemEntry) => Promise<DroppedFile[]>} */
async function filesOfEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {DroppedFile[][]} */
  const found = [];
  // A reader gives a hundred entries at a time, and then none.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) {
      return found.flat();
    }
    found.push(...(await Promise.all(some.map(filesOfEntry))));
  }
}

/**
 * The teacher's own sheets, which come alone or beside one zip or folder. Among many files, a sheet
 * may be a student's, and must never be taken for marks.
 * @param {DroppedFile[]} files
 */
export function sheetsAmong(files) {
  const sheets = files.filter((it) => /^[^/]*\.csv$/i.test(it.path));
  const others = files
    .filter((it) => !sheets.includes(it))
    .map((it) => it.path.replace(/\/.*/s, "/"));
  return others.every((it) => it === others[0] && /(\/|\.zip)$/i.test(it)) ? sheets : [];
}
