// The sentences that the desktop says too. SharedSentence.java has their words.

/** By name. They come with the catalogue, before the page is built. @type {Record<string, string>} */
export const templates = {};

/** @type {(name: string, ...values: (string | number)[]) => string} */
export const say = (name, ...values) =>
  templates[name].replaceAll("%s", () => values.shift()?.toLocaleString("en") ?? "");
