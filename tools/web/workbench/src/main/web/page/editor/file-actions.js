// Adding, bringing in, renaming and removing files. Each gives the name of the file to show next.

import { libraryOutlines } from "../java/completion.js";
import { refuseLibraryName, withClassRenamed } from "../java/renaming.js";
import {
  classNameOf,
  emptyClass,
  fullName,
  groupOf,
  isJavaFile,
  shortName,
} from "../projects/model/file-kinds.js";
import { refuseClash } from "../projects/model/name-rules.js";
import { showBanner } from "../ui/banner.js";
import { askIfSure, askInDialog } from "../ui/dialog.js";
import { dom } from "../ui/dom.js";
import { say } from "../ui/sentences.js";

/** @import { Project } from "../projects/project.js" */

/** @param {Project} project */
export function addFile(project) {
  const label = "A class, such as Meteor, or a text file, such as maze4.txt";
  return askFileName("New file", "Add", label, "", (typed) => {
    const name = fullName(typed.includes(".") ? typed : `${typed}.java`);
    if (isJavaFile(name)) {
      project.add(name, emptyClass(name));
    } else if (groupOf(name) !== "Text") {
      throw new Error("End a text file’s name with .txt. For a picture or a sound, use Bring in.");
    } else {
      refuseClash(name, project.fileNames);
      project.put(name, new Uint8Array());
    }
    return name;
  });
}

/** @param {Project} project @param {string} old */
export async function renameFile(project, old) {
  const library = await libraryOutlines();
  const ending = /\.\w+$/.exec(old)?.[0] ?? "";
  const label = isJavaFile(old)
    ? "The new name. The class gets it too, wherever it is used."
    : "The new name. Remember to change it in your code too.";
  const stem = shortName(old).slice(0, -ending.length || undefined);
  return askFileName(`Rename ${shortName(old)}`, "Rename", label, stem, (typed) => {
    const name = fullName(typed.endsWith(ending) ? typed : typed + ending);
    if (isJavaFile(old) && name !== old) {
      refuseLibraryName(classNameOf(name), project.sources, library);
    }
    project.rename(old, name);
    if (isJavaFile(old)) {
      const renamed = withClassRenamed(project.sources, classNameOf(old), classNameOf(name));
      for (const [file, text] of Object.entries(renamed)) {
        project.write(file, text);
      }
    }
    return name;
  });
}

/** @param {Project} project @param {string} name */
export async function removeFile(project, name) {
  const text = "You can get it back from the project’s earlier versions.";
  if (await askIfSure(`Remove ${shortName(name)}?`, "Remove", text)) {
    project.remove(name);
  }
  return "";
}

/** @param {Project} project @param {File[]} files */
export async function bringFiles(project, files) {
  let last = "";
  for (const file of files) {
    const before = project.fileNames;
    try {
      await refuseUnusable(file);
      last = await project.bringIn(file);
      if (before.includes(last)) {
        showBanner(`${shortName(last)} was replaced. The old one is among the earlier versions.`);
      }
    } catch (problem) {
      showBanner(/** @type {Error} */ (problem).message);
    }
  }
  return last;
}

/** A file that no game could use would only fail later, and further from its cause. */
async function refuseUnusable(/** @type {File} */ file) {
  const group = groupOf(file.name);
  if (/\.(mp3|ogg|m4a|flac|aac|midi?)$/i.test(file.name)) {
    throw new Error(`${file.name} was not added. A game plays .wav sounds, so convert it first.`);
  } else if (/\.(webp|heic|avif|svg|psd)$/i.test(file.name)) {
    throw new Error(`${file.name} was not added. Save the picture as a .png or .jpg file first.`);
  } else if (/\.pde$/i.test(file.name)) {
    throw new Error(say("PROCESSING_SKETCH", file.name));
  } else if (group === "Pictures" && !(await createImageBitmap(file).catch(() => null))) {
    throw new Error(`${file.name} was not added. It is damaged, or is not a picture.`);
  } else if (group === "Sounds" && (await file.slice(8, 12).text()) !== "WAVE") {
    throw new Error(`${file.name} was not added. It is damaged, or is not a WAV sound inside.`);
  }
}

/**
 * @param {string} title
 * @param {string} verb
 * @param {string} label
 * @param {string} value
 * @param {(typed: string) => string} use gives the file's name, or throws why the name will not do
 * @returns {Promise<string>} "" if the dialog was cancelled
 */
async function askFileName(title, verb, label, value, use) {
  const input = dom("input", { value, required: true, spellcheck: false, autocomplete: "off" });
  const error = dom("p", { className: "field-error", role: "alert" });
  let name = "";
  input.autocapitalize = "off";
  const asking = askInDialog(title, verb, [dom("label", {}, label, input), error]);
  input.select();
  input.form?.addEventListener("submit", (event) => {
    try {
      name = use(input.value.trim().normalize());
    } catch (problem) {
      event.preventDefault();
      error.textContent = /** @type {Error} */ (problem).message;
      input.focus();
    }
  });
  await asking;
  return name;
}
