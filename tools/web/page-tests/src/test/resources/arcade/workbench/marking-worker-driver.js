// Talks to the marking worker for MarkingWorkerTest, which holds each answer to the JVM's.

const worker = new Worker(URL.createObjectURL(new Blob([window.workerScript])));

const failure = new Promise((resolve) => worker.addEventListener("error", resolve));

const ask = (request) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      "problem" in data ? reject(new Error(data.problem)) : resolve(data.answer);
    failure.then(({ message }) => reject(new Error(message)));
    worker.postMessage(request);
  });

/** The chosen files, under these paths. */
const dropped = (paths) =>
  paths.map((path, at) => ({ path, file: document.querySelector("input").files[at] }));

const textOf = async ({ name, file }) =>
  `${name}\n${new TextDecoder("utf-8", { ignoreBOM: true }).decode(await file.arrayBuffer())}`;

const sumOf = (bytes) =>
  bytes.reduce((sum, it) => (Math.imul(sum, 31) + ((it << 24) >> 24)) | 0, 1);

const sorted = (entries) => [...entries].sort(([one], [other]) => (one < other ? -1 : 1));

/** The work is a lesson's word, or the bytes of an assignment's zip. */
async function markClass(facts, work, paths, verdicts) {
  const files = [{ path: "task.zip", file: new Blob([Uint8Array.from(work)]) }];
  await ask({
    type: "start",
    ...(Array.isArray(work) ? { assignment: { files } } : { lesson: work }),
  });
  const { students, passedOver } = await ask({ type: "add", files: dropped(paths) });
  facts.push(...passedOver);
  for (const [index, student] of students.entries()) {
    facts.push(student.label, student.namedAsTyped);
    for (const game of (await ask({ type: "open", index })).games) {
      facts.push(game.origin, ...game.remarks, ...sorted(Object.entries(game.sources)).flat());
      facts.push(...sorted(game.assets).map(([name, bytes]) => `${name} ${sumOf(bytes)}`));
    }
    await ask({ type: "finish", index, checked: { verdicts } });
    facts.push(await textOf(await ask({ type: "studentPage", index })));
  }
  facts.push(await textOf(await ask({ type: "marksFile" })));
  facts.push(await textOf(await ask({ type: "classPage" })));
}

async function fillSheets(facts, marks, gradebook, column, pass) {
  const fileOf = (text) => new Blob([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))]);
  await ask({ type: "start", lesson: "ab" });
  await ask({ type: "useEarlierMarks", name: "marks.csv", file: fileOf(marks) });
  facts.push(await textOf(await ask({ type: "marksFile" })));
  if (gradebook) {
    const file = fileOf(gradebook);
    const filled = await ask({ type: "gradebook", name: "grades.csv", file, column, pass });
    facts.push(await textOf(filled), filled.place, filled.warning, ...filled.notes);
  }
}

/** All that a job found, and then why it stopped, if it did. */
const factsOf =
  (job) =>
  async (...values) => {
    const facts = [];
    await job(facts, ...values).catch(({ message }) => facts.push(message));
    return facts;
  };

Object.assign(window, {
  ask,
  dropped,
  markClass: factsOf(markClass),
  fillSheets: factsOf(fillSheets),
});
