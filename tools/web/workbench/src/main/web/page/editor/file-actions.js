// Adding, bringing in, renaming and removing files. Each gives the name of the file to show next.

import { withPlainSigns } from "../java/word-processor.js";
import { homeFolderOf } from "../projects/model/console-project.js";
import {
  emptyClass,
  fullName,
  groupOf,
  isJavaFile,
  nameAfterRenaming,
  shortName,
} from "../projects/model/file-kinds.js";
import { refuseClash } from "../projects/model/name-rules.js";
import { likelyTestName, nameForTest, newTest } from "../projects/model/test-files.js";
import { Banner, showBanner } from "../ui/banner.js";
import { askForName, askIfSure } from "../ui/dialog.js";
import { say } from "../ui/sentences.js";
import { convertedMedia } from "./media/conversion.js";
import { howToUse } from "./media/media-files.js";

/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */

const cleaningBanner = new Banner();

/** @param {Project} project */
export function addFile(project) {
  const label = "A class, such as Meteor, or a text file, such as maze4.txt";
  return askForName("New file", "Add", label, "", (typed) => {
    const name = fullName(
      typed.includes(".") ? typed : `${typed}.java`,
      homeFolderOf(project.sources),
    );
    if (name.endsWith("Test.java")) {
      return makeTest(project, typed);
    } else if (isJavaFile(name)) {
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

/** @param {Project} project */
export function addTest(project) {
  const label = "Its class, such as BoxTest for the tests of Box";
  const name = likelyTestName(Object.keys(project.sources), project.fileNames);
  return askForName("New test", "Add", label, name, (typed) => makeTest(project, typed));
}

/** @param {Project} project @param {string} typed */
function makeTest(project, typed) {
  const name = nameForTest(typed, Object.keys(project.sources));
  project.add(name, newTest(name));
  return name;
}

/** @param {Project} project @param {string} old */
export function renameAsset(project, old) {
  const label = "The new name. Remember to change it in your code too.";
  const stem = shortName(old).replace(/\.\w+$/, "");
  return askForName(`Rename ${shortName(old)}`, "Rename", label, stem, (typed) => {
    const name = nameAfterRenaming(old, typed);
    project.rename(old, name);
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
  const added = [];
  let last = "";
  for (const file of files) {
    const before = project.fileNames;
    try {
      refuseUnusable(file);
      const media = await convertedMedia(file);
      last = await project.bringIn(media?.file ?? file);
      const notes = before.includes(last)
        ? [`${shortName(last)} was replaced. The old one is among the earlier versions.`]
        : [];
      // Of a heap of good sprites, one line of code is enough.
      if (media && (media.change || last !== file.name || file === files.at(-1))) {
        notes.push(noteOnMedia(file.name.normalize(), last, media.change, project.sources));
      }
      if (notes.length > 0) {
        showBanner(notes.join(" "));
      }
      added.push(last);
    } catch (problem) {
      showBanner(/** @type {Error} */ (problem).message);
    }
  }
  cleanSources(project, added);
  return last;
}

/** @type {(original: string, name: string, change: string, sources: Sources) => string} */
function noteOnMedia(original, name, change, sources) {
  const isNamedInCode = Object.values(sources).some((it) => it.includes(`"${original}"`));
  const fate = name === original ? "was added" : `is now ${name}`;
  const use =
    isNamedInCode && name !== original
      ? `Where your code says "${original}", write "${name}".`
      : howToUse(name, sources);
  return `${original} ${fate}${change && `, ${change}`}. ${use}`;
}

/** Replaces a word processor's signs in those of these files that are Java. @type {(project: Project, names: string[]) => void} */
export function cleanSources(project, names) {
  const before = project.javaFiles;
  const cleaned = [...new Set(names.filter(isJavaFile))]
    .map((name) => [name, withPlainSigns(before[name])])
    .filter(([name, text]) => text !== before[name]);
  if (cleaned.length === 0) {
    return;
  }
  for (const [name, text] of cleaned) {
    project.write(name, text);
  }
  const files = cleaned.map(([name]) => shortName(name)).join(", ");
  cleaningBanner.show(`A word processor’s quotes, dashes or spaces were made plain in ${files}.`, {
    Undo() {
      for (const [name] of cleaned) {
        project.write(name, before[name]);
      }
    },
    OK() {},
  });
  // After any other change, Undo would take that back too.
  project.addEventListener("change", () => cleaningBanner.hide(), { once: true });
}

/** A file that no game could use would only fail later, and further from its cause. */
function refuseUnusable(/** @type {File} */ file) {
  if (/\.(docx?|odt|rtf|pages)$/i.test(file.name)) {
    throw new Error(
      `${file.name} was not added. It is a word processor’s. Copy its code, and paste it into a class here.`,
    );
  } else if (/\.pde$/i.test(file.name)) {
    throw new Error(say("PROCESSING_SKETCH", file.name));
  }
}
