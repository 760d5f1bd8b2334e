// The worker in which tools/marking runs. No student's code runs here. See MarkingEntry.java.

/** @import { MarkingRequest, MarkingResponse } from "#runtime/messages.js" */

/**
 * @param {(host: object) => void} java
 * @param {object} track as MarkingWorkerFile.java packs it
 */
export function serveMarking(java, track) {
  java({
    track,
    /** @param {(request: MarkingRequest) => MarkingResponse} answer */
    serve(answer) {
      self.onmessage = ({ data }) => self.postMessage(answer(data));
    },
  });
}
