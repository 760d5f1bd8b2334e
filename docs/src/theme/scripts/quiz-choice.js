// Which questions a quiz has. The address decides it all, so that a quiz can be printed again.

/**
 * @typedef {object} QuizQuestion as QuizQuestion.Proved in Java
 * @property {string} name
 * @property {boolean} isTask
 * @property {number} points
 * @property {string[]} sheets the HTML of each variant
 * @property {string[]} keys
 */
/** @typedef {{ id: string, chapter: string, title: string, questions: QuizQuestion[] }} QuizSitting */
/** @typedef {{ sittings: string[], length: number, seed: string, without: string[], show: string }} QuizChoice */
/** @typedef {{ question: QuizQuestion, variants: number[] }} Asked the variants are A's and B's */

const USUAL_LENGTH = 5;
const MOST_QUESTIONS = 40;
const QUESTIONS_PER_TASK = 4;
const DRILL_MINUTES = 2;
const TASK_MINUTES = 5;

/** @param {string} search the address's query @returns {QuizChoice} */
export function choiceIn(search) {
  const query = new URLSearchParams(search);
  const list = (/** @type {string} */ name) => query.get(name)?.split(",").filter(Boolean) ?? [];
  const show = query.get("show") ?? "";
  return {
    sittings: list("sittings"),
    length: lengthOf(query.get("questions") ?? ""),
    seed: query.get("seed") ?? "1",
    without: list("without"),
    show: ["b", "key"].includes(show) ? show : "a",
  };
}

/** @param {QuizChoice} choice */
export function queryOf({ sittings, length, seed, without, show }) {
  const all = { sittings, questions: length, seed, without, show };
  const filled = Object.entries(all).map(([name, value]) => [name, String(value)]);
  return `?${new URLSearchParams(filled.filter(([, value]) => value))}`.replaceAll("%2C", ",");
}

/** The nearest length that a quiz can have. @param {string} typed */
export function lengthOf(typed) {
  const length = Number.parseInt(typed, 10);
  return Number.isNaN(length) ? USUAL_LENGTH : Math.max(1, Math.min(MOST_QUESTIONS, length));
}

/**
 * The drills in the book's order, and then the tasks. Leaving one out changes none of the others.
 * @param {QuizSitting[]} all @param {QuizChoice} choice @returns {Asked[]}
 */
export function chooseQuestions(all, { sittings, length, seed, without }) {
  const roll = (/** @type {string} */ name) => hash(`${seed} ${name}`);
  const chosen = all.filter((it) => sittings.includes(it.id));
  const shuffled = [...chosen].sort((a, b) => roll(a.id) - roll(b.id));
  const piles = (/** @type {boolean} */ isTask) =>
    shuffled.map(({ questions }) =>
      questions
        .filter((it) => it.isTask === isTask && !without.includes(it.name))
        .sort((a, b) => roll(a.name) - roll(b.name)),
    );
  const drills = takingTurns(piles(false));
  // Tasks start from the other end, with the sittings that a short quiz's drills do not reach.
  const tasks = takingTurns(piles(true).reverse());
  const usualTasks = Math.round(length / QUESTIONS_PER_TASK - 0.25);
  const taskCount = Math.min(tasks.length, Math.max(usualTasks, length - drills.length));
  const taken = [...drills.slice(0, length - taskCount), ...tasks.slice(0, taskCount)];
  return chosen
    .flatMap((it) => it.questions.filter((question) => taken.includes(question)))
    .sort((a, b) => Number(a.isTask) - Number(b.isTask))
    .map((question) => {
      const rolls = question.sheets.map((_, variant) => roll(`${question.name} ${variant}`));
      const variants = [...rolls.keys()].sort((a, b) => rolls[a] - rolls[b]).slice(0, 2);
      return { question, variants };
    });
}

/** @param {Asked[]} asked */
export const pointsOf = (asked) => asked.reduce((sum, it) => sum + it.question.points, 0);

/** @param {Asked[]} asked */
export const minutesOf = (asked) =>
  asked.reduce((sum, it) => sum + (it.question.isTask ? TASK_MINUTES : DRILL_MINUTES), 0);

/** Four digits that a quiz's sheets share with their key. @param {Asked[]} asked */
export function numberOf(asked) {
  const sheets = asked.flatMap(({ question, variants }) =>
    variants.map((it) => question.sheets[it]),
  );
  return 1000 + (hash(sheets.join("")) % 9000);
}

/** The first of each pile, then the second of each, and so on. @param {QuizQuestion[][]} piles */
function takingTurns(piles) {
  return piles
    .flatMap((pile) => pile.map((question, turn) => ({ question, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map((it) => it.question);
}

/** A page has no seeded random numbers, and its digests are asynchronous. @param {string} text */
function hash(text) {
  let mixed = 0;
  for (let at = 0; at < text.length; at++) {
    mixed = Math.imul(mixed ^ text.charCodeAt(at), 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return Math.imul(mixed, 0x9e3779b1) >>> 0;
}
