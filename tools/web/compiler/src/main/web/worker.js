// Runs one part of the compiler. TeaVM's loader of WebAssembly and Unpacker.java are put in front of this.

import { askForCollection } from "#runtime/garbage-collection.js";
import { NamesReply } from "./names-reply.js";

/** @import { CompilerReply, CompilerRequest, Diagnostic, NamesAnswer, ProblemPart } from "#runtime/messages.js" */

/** Files by name. FileMap.java is its Java side. */
class FileMap {
  /** @param {Map<string, Int8Array>} files */
  constructor(files = new Map()) {
    this.files = files;
  }

  names() {
    return [...this.files.keys()];
  }

  /** @param {string} name */
  get(name) {
    return this.files.get(name) ?? null;
  }

  /** @type {(name: string, bytes: Int8Array) => void} */
  put(name, bytes) {
    this.files.set(name, bytes);
  }
}

/** What a part has to say. WorkerReply.java is its Java side. */
class WorkerReply {
  /** @type {Diagnostic[]} */
  diagnostics = [];
  /** @type {ProblemPart[]} */
  report = [];

  /** @type {(kind: Diagnostic["kind"], file: string, line: number, words: string, excerpt: string, help: string, text: string) => void} */
  note(kind, file, line, words, excerpt, help, text) {
    const column = excerpt.split("\n")[1]?.indexOf("^") ?? -1;
    this.diagnostics.push({ kind, file, line, column, words, excerpt, help, text });
  }

  /** @param {string} missingClass */
  markUnknownName(missingClass) {
    Object.assign(this.diagnostics.at(-1) ?? {}, { isUnknownName: true, missingClass });
  }

  /** @type {(role: ProblemPart["role"], text: string) => void} */
  part(role, text) {
    this.report.push({ role, text });
  }

  /** @type {(name: string, text: string) => void} */
  set(name, text) {
    Reflect.set(this, name, text);
  }
}

/** Undoes what PartsBuilder.java and CompilerFiles.java did. @param {string[]} pieces */
function bundleOf(pieces) {
  const job = { packed: bytesOfLetters(pieces.join("")), unpacked: new Int8Array() };
  Reflect.get(self, "unpack")(job);
  const all = job.unpacked;
  let start = all.findIndex((byte, at) => byte === 10 && all[at + 1] === 10);
  const index = new TextDecoder().decode(all.subarray(0, start));
  const bundle = new FileMap();
  start += 2;
  for (const [, length, name] of index.matchAll(/(\d+) (.*)/g)) {
    bundle.put(name, all.subarray(start, start + Number(length)));
    start += Number(length);
  }
  return bundle;
}

/** @param {string} letters each with fifteen bits */
function bytesOfLetters(letters) {
  const bytes = new Int8Array((letters.length * 15) >> 3);
  for (let i = 0, next = 0, bits = 0, count = 0; i < bytes.length; i++) {
    if (count < 8) {
      bits = (bits << 15) | (letters.charCodeAt(next++) - 0x4000);
      count += 15;
    }
    count -= 8;
    bytes[i] = bits >> count;
  }
  return bytes;
}

/** The methods that the part's Java class exports. @type {Record<string, Function>} */
let part;
let isConfined = false;

/** @type {(request: CompilerRequest) => Promise<CompilerReply | NamesAnswer>} */
async function carryOut(request) {
  const answer = new WorkerReply();
  const classes = new FileMap();
  if (Boolean(request.isConfined) !== isConfined) {
    isConfined = !isConfined;
    part.confine(isConfined);
  }
  if (request.type === "load") {
    const bundle = bundleOf(request.pieces);
    part = (await Reflect.get(self, "TeaVM").wasmGC.load(bundle.get("module.wasm"))).exports;
    part.load(bundle);
  } else if (request.type === "compile") {
    part.compile(Object.keys(request.sources), Object.values(request.sources), classes, answer);
  } else if (request.type === "names") {
    const { sources, library, question } = request;
    const reply = new NamesReply();
    part.names(
      Object.keys(sources),
      Object.values(sources),
      new FileMap(library),
      question.about,
      question.file,
      question.position,
      question.newName,
      reply,
    );
    return reply.answer;
  } else if (request.type === "compileTests") {
    const [names, texts] = [Object.keys(request.tests), Object.values(request.tests)];
    const known = [request.classes, request.signatures].map((it) => new FileMap(it));
    part.compileTests(names, texts, ...known, classes, answer);
  } else if (request.type === "translateTests") {
    const files = [request.classes, request.tests, request.library].map((it) => new FileMap(it));
    if (request.steppedOver) {
      part.translateTestLines(...files, request.entry, request.steppedOver, answer);
    } else {
      part.translateTests(...files, request.entry, answer);
    }
  } else if (request.type === "translateLines") {
    part.translateLines(new FileMap(request.classes), answer);
  } else if (request.type === "translate") {
    part.translate(new FileMap(request.classes), answer);
  } else {
    part.page(request.title, request.module, request.script, new FileMap(request.files), answer);
  }
  return { ...answer, classes: classes.files };
}

self.onmessage = async ({ data }) => {
  try {
    postMessage(await carryOut(data));
    // After loading, a collection would only delay the first job.
    if (data.type !== "load") {
      askForCollection();
    }
  } catch (problem) {
    // Firefox calls a full stack an InternalError.
    const { name, stack } = /** @type {Error} */ (problem);
    const isOverload = name === "RangeError" || name === "InternalError";
    postMessage({ failure: `${problem}`, isOverload, stack });
  }
};
