// Which places answer a query, best first: the cure for an error message, then where a name is
// defined, and then any text.

/**
 * A row of the index that SearchIndex.java writes. Its kind is text, word, class, member, cure, or
 * mistake, which is a cure for one of Java's own messages. Its help is the fixed words of a line
 * of Help. Its keys are the names that it defines, or samples of the messages that it cures.
 * @typedef {[href: string, page: string, heading: string, text: string, kind: string,
 *   help: string, ...keys: string[]]} Place
 */
const QUESTION_WORDS =
  /^(?:(?:what|whats|what's|is|are|does|a|an|the|define|meaning|of)\s+)+(?=\S)/i;
const MOST_LETTERS = 6000;
const LEAST_SHARE = 0.7;
const SPARE_WORDS = 2;
/** @type {Record<string, number>} */
const NAME_SCORES = { word: 900, class: 800, member: 700 };
const OTHER_FORM_SCORE = 600;

/**
 * The words of a message, in which one path is like another, and so is one number.
 * @type {(text: string) => string[]}
 */
const wordsOf = (text) =>
  text
    .toLowerCase()
    .split(/\s+/)
    .flatMap((piece) =>
      /[/\\]/.test(piece) ? "/" : (piece.replace(/\d+/g, "0").match(/'\W'|\w+/g) ?? []),
    );

/**
 * What the forms of a word share, such as "overrid" for override, overrides and overridden.
 * @type {(word: string) => string}
 */
const stemOf = (word) =>
  word
    .replace(/(?<=\w{3})(ies|es|(?<!s)s)$/, "")
    .replace(/(?<=\w{5})(ability|able|ically|ic|ism|ation|at(e|ed|ing)|ion|ive|[ae]nce|[eo]r)$/, "")
    .replace(/(?<=\w{3})(ing|ied|ed|(?<=dd)en|e|y)$/, "")
    .replace(/([a-z])\1$/, "$1");

/** @type {(text: string) => string} */
const stemsOf = (text) => (text.toLowerCase().match(/\w+/g) ?? []).map(stemOf).join("");

/**
 * How often a word occurs in a text. Another form of it counts half.
 * @type {(word: string, text: string) => number}
 */
function countOf(word, text) {
  const stem = stemOf(word);
  const same = text.split(word).length - 1;
  if (same || !/^[a-z]+$/.test(word) || !text.includes(stem)) {
    return same;
  }
  const alike = text.match(new RegExp(`\\b${stem}\\w*`, "g")) ?? [];
  return alike.filter((other) => stemOf(other) === stem).length / 2;
}

/**
 * The first error is the one to mend, so the rest are cut off.
 * @type {(message: string) => string}
 */
function firstError(message) {
  const [, second] = message.matchAll(/\.java:(\d+: (error|warning)|\[\d+,\d+\])/g);
  return message.slice(0, second?.index).replace(/[‘’]/g, "'");
}

/**
 * How many letters of a sample message are found close together in the reader's. Some words may
 * be missing, since the sample has other names in it.
 * @type {(sample: string, message: string, words: string[]) => number}
 */
function matchLength(sample, message, words) {
  if (message.includes(sample)) {
    return sample.length + 1;
  }
  const wanted = wordsOf(sample);
  let most = 0;
  for (let at = 0; at < words.length; at++) {
    const near = words.slice(at, at + wanted.length + SPARE_WORDS);
    const found = wanted.filter((word) => near.splice(0, near.indexOf(word) + 1).length);
    const share = found.length / wanted.length;
    most = Math.max(most, share < LEAST_SHARE ? 0 : found.join(" ").length * share ** 3);
  }
  return most;
}

/**
 * A line of Help names the exact cause, so it scores most. Java's message beats Maven's around it.
 * @type {(place: Place, message: string, words: string[]) => number}
 */
function cureScore([, , , , kind, help, ...samples], message, words) {
  const rest = [...words];
  if (help && wordsOf(help).every((word) => rest.splice(0, rest.indexOf(word) + 1).length)) {
    return 5000 + help.length;
  }
  const isCure = kind === "cure" || kind === "mistake";
  const best = isCure
    ? Math.max(0, ...samples.map((sample) => matchLength(sample, message, words)))
    : 0;
  const isJavas = kind === "mistake" && samples.some((sample) => message.includes(sample));
  return best && 1000 + best + (isJavas ? 100 : 0);
}

/**
 * Among classes and methods of one name, those of the lesson being read come first.
 * @type {(place: Place, name: string, pagePath: string) => number}
 */
function nameScore([href, , , , kind, , ...keys], name, pagePath) {
  /** @param {string} text */
  const plain = (text) => text.toLowerCase().replace(/[\s.#@-]+|[es]*(\(.*)?$/g, "");
  if (!NAME_SCORES[kind]) {
    return 0;
  }
  if (!/\w/.test(name)) {
    return keys.includes(name.replaceAll(" ", "")) ? NAME_SCORES[kind] : 0;
  }
  if (!keys.some((key) => plain(key) === plain(name))) {
    return kind === "word" && stemsOf(keys[0]) === stemsOf(name) ? OTHER_FORM_SCORE : 0;
  }
  const near = pagePath.includes(href.replace(/-source\.html.*/, ""));
  const isExact = keys.includes(name.replace(/\(.*/, ""));
  return NAME_SCORES[kind] + (isExact ? 150 : 0) + (near ? 20 : 0) + (/#game/.test(href) ? 30 : 0);
}

/**
 * Every word must occur, and one in a heading counts most.
 * @type {(place: Place, words: string[]) => number}
 */
function textScore([, page, heading, text, kind], words) {
  let total = 0;
  for (const word of words) {
    const inHeading = Math.min(countOf(word, heading.toLowerCase()), 1);
    const inText = countOf(word, text.toLowerCase());
    if (!inHeading && !inText && !page.toLowerCase().includes(word)) {
      return 0;
    }
    total +=
      0.1 + inHeading * (5 + (10 * word.length) / (heading.length || 1)) + Math.min(inText, 5);
  }
  return total / words.length / (kind === "class" || kind === "member" ? 10 : 1);
}

/** @type {(places: Place[], query: string, pagePath: string) => Place[]} */
export function rank(places, query, pagePath) {
  const asked = query.trim().slice(0, MOST_LETTERS).replace(/\s+/g, " ");
  const message = firstError(asked);
  const words = wordsOf(message);
  const name = asked
    .replace(QUESTION_WORDS, "")
    .replace(/(?<=\S)(\.java|( mean| do)?\?| mean)$/, "")
    .replace(/^([^\w\s]+) (operator|sign|symbol)$/, "$1");
  const parts = name.toLowerCase().match(/\S+/g) ?? [];
  return places
    .map((place) => ({
      place,
      score:
        cureScore(place, message, words) ||
        nameScore(place, name, pagePath) ||
        textScore(place, parts),
    }))
    .filter((hit) => hit.score > 0)
    .sort((a, b) => b.score - a.score)
    .map((hit) => hit.place);
}
