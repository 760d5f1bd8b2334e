// Marks the hand-ins of a session, as Marker.java does on a JVM.

import { checkHandIn } from "./check-hand-in.js";
import { forEachInPool } from "./compiler-pool.js";

/** @import { MarkedRow, Play } from "#runtime/messages.js" */
/** @import { HandedInGame } from "../../projects/zips/marking-worker-client.js" */
/** @import { MarkingSession } from "../marking-session.js" */
/** @import { CheckedHandIn } from "./check-hand-in.js" */
/** @import { Lane } from "./compiler-pool.js" */

export class ClassMarker {
  /** The students who have no row yet, or have handed in again. @type {Set<number>} */
  waiting;
  /** For each student, the version that was marked, and each failed check's play. @type {{game: number, plays: (Play | undefined)[]}[]} */
  checked = [];
  #session;
  #onRow;

  /** @param {MarkingSession} session @param {(row: MarkedRow) => void} onRow */
  constructor(session, onRow) {
    this.#session = session;
    this.#onRow = onRow;
    this.waiting = new Set(session.students.keys());
  }

  /**
   * Marks all who are waiting. It gives why the marks must not be used, or else "".
   * @param {AbortSignal} signal stops it, and then this rejects
   */
  async run(signal) {
    await forEachInPool([...this.waiting], (index, lane) => this.#mark(index, lane), signal);
    const { brokenCheck, rightAnswer } = await this.#session.summary();
    return brokenCheck || (rightAnswer ? await this.#tryARightAnswer(rightAnswer, signal) : "");
  }

  /** @type {(index: number, lane: Lane) => Promise<boolean>} */
  async #mark(index, lane) {
    const { games } = await this.#session.open(index);
    /** @type {CheckedHandIn | null} */
    const found =
      games.length > 0 ? await checkHandIn(games, this.#session.work, lane) : { game: 0 };
    lane.signal.throwIfAborted();
    if (!found) {
      return false;
    }
    const verdicts = found.verdicts?.map(({ cause, reason, screen, whyNotInPage }) => ({
      cause,
      reason,
      screen,
      whyNotInPage,
    }));
    const row = await this.#session.finish(index, { ...found, verdicts });
    this.checked[index] = { game: found.game, plays: found.verdicts?.map((it) => it.play) ?? [] };
    this.waiting.delete(index);
    this.#onRow(row);
    return true;
  }

  /** A browser in which no game can pass would otherwise give everybody nothing. @type {(answer: HandedInGame, signal: AbortSignal) => Promise<string>} */
  async #tryARightAnswer(answer, signal) {
    const { work } = this.#session;
    const first = { ...work, checks: work.checks.slice(0, 1) };
    let fault = "";
    /** @type {(game: HandedInGame, lane: Lane) => Promise<boolean>} */
    const tryIt = async (game, lane) => {
      const found = await checkHandIn([game], first, { ...lane, isAlone: true });
      const verdict = found?.verdicts?.[0];
      const why = verdict?.reason ?? found?.cannotRun ?? found?.diagnostics?.[0].text;
      if (verdict?.outcome !== "DONE") {
        const cause = work.ownChecks
          ? "The assignment or this browser is at fault, so these are not the students’ marks."
          : "This browser cannot check games, so these are not the students’ marks. Try another.";
        fault = `${cause} Even the right answer to ${first.checks[0].title} fails: ${why}`;
      }
      return true;
    };
    await forEachInPool([answer], tryIt, signal);
    return fault;
  }
}
