// A file that is not text: a picture to see, a sound to hear, a font to read.

import { groupOf } from "../projects/model/file-kinds.js";
import { byId, dom, plainButton } from "../ui/dom.js";
import { hasMediaEnding, howToUse } from "./media/media-files.js";

/** @import { Sources } from "../projects/model/files.js" */

export class FilePreview {
  #element = byId("preview");
  #address = "";
  /** @type {Uint8Array | null} */
  #bytes = null;
  #convert;

  /** @param {(file: File) => void} convert makes a PNG or a WAV of a file that came in a zip */
  constructor(convert) {
    this.#convert = convert;
  }

  /** @param {string} name @param {Uint8Array} bytes @param {Sources} sources */
  show(name, bytes, sources) {
    if (bytes === this.#bytes && name === this.#element.dataset.file) {
      return;
    }
    this.hide();
    this.#bytes = bytes;
    this.#element.dataset.file = name;
    this.#address = URL.createObjectURL(new Blob([bytes.slice()]));
    const facts = dom("p", {}, `${Math.ceil(bytes.length / 1000)} kB`);
    this.#element.append(this.#sample(name, facts), dom("h2", {}, name), facts);
    const use = howToUse(name, sources);
    if (use) {
      this.#element.append(dom("p", { className: "use" }, use));
    } else if (hasMediaEnding(name)) {
      const convert = () => this.#convert(new File([bytes.slice()], name));
      this.#element.append(plainButton("Convert to PNG or WAV", convert));
    }
    this.#element.hidden = false;
  }

  hide() {
    URL.revokeObjectURL(this.#address);
    this.#bytes = null;
    this.#element.hidden = true;
    this.#element.replaceChildren();
  }

  /** @param {string} name @param {HTMLElement} facts */
  #sample(name, facts) {
    const src = this.#address;
    const onerror = () => facts.append(". It seems to be damaged.");
    switch (groupOf(name)) {
      case "Pictures": {
        const picture = dom("img", { src, alt: `The picture in ${name}`, onerror });
        picture.onload = () => {
          const { naturalWidth: width, naturalHeight: height } = picture;
          facts.prepend(`${width} × ${height} pixels, `);
          picture.width = width * Math.max(1, Math.floor(220 / Math.max(width, height)));
        };
        return picture;
      }
      case "Sounds":
        return dom("audio", { src, controls: true, ariaLabel: name, onerror });
      case "Fonts": {
        const words = dom("p", { className: "font-sample" }, "Game over! 0123456789");
        const font = new FontFace(`sample-${src.slice(-12)}`, `url(${src})`);
        font.load().then(() => document.fonts.add(font), onerror);
        words.style.fontFamily = font.family;
        return words;
      }
      case "Text":
        return dom("p", {}, "To edit this file here, save it as UTF-8 text and bring it in again.");
      default:
        return dom("p", {}, "This kind of file cannot be shown here.");
    }
  }
}
