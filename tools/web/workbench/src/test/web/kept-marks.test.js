import assert from "node:assert/strict";
import { test } from "node:test";
import { KeptMarks } from "../../main/web/page/marking/review/kept-marks.js";

/** Like localStorage, it lists only its items as its keys. */
function newStorage(items = {}) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  });
  return Object.assign(storage, items);
}

/** Begins a session, whose `marks` are the text of its marks file. */
async function begin(kept, names, key = "lesson03") {
  const session = {
    marks: "",
    work: { key, title: "Lesson" },
    students: [...names].map((label) => ({ label })),
    marksFile: async () => ({ file: new Blob([session.marks]) }),
    useEarlierMarks: async (file) => Object.assign(session, { marks: await file.text() }),
  };
  await kept.begin(session);
  return session;
}

async function type(kept, session, marks, isAsked = false) {
  session.marks = marks;
  await kept.save(isAsked);
}

test("a class gets its marks back in the same tab, and nothing is stored unasked", async () => {
  const storage = newStorage();
  const kept = new KeptMarks(() => storage);
  await type(kept, await begin(kept, "ABCD"), "first");
  await type(kept, await begin(kept, "AXYZ"), "other class");
  assert.equal((await begin(kept, "ABCD", "lesson04")).marks, "");
  assert.equal((await begin(kept, "BCDE")).marks, "first");
  assert.equal((await begin(kept, "Z")).marks, "other class");
  assert.deepEqual(Object.keys(storage), []);
});

test("once asked, every change is stored until the class is removed", async () => {
  const storage = newStorage();
  const [today, nextWeek] = [new KeptMarks(() => storage), new KeptMarks(() => storage)];
  const session = await begin(today, "AB");
  await type(today, session, "first", true);
  await type(today, session, "second");
  assert.equal((await begin(nextWeek, "AB")).marks, "second");
  assert.ok(nextWeek.isStored);
  nextWeek.remove();
  await type(today, session, "third");
  assert.deepEqual(Object.keys(storage), []);
});

test("two tabs never write over each other's marks", async (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => ++now);
  const storage = newStorage();
  const [one, other] = [new KeptMarks(() => storage), new KeptMarks(() => storage)];
  const session = await begin(one, "AB");
  await type(one, session, "first", true);
  await type(other, await begin(other, "AB"), "there");
  await type(one, session, "here");
  assert.deepEqual(
    [...one.stored.values()].map((it) => it.marks),
    ["there", "here"],
  );
});

test("format 1 opens, beside anything that is damaged", async () => {
  const storage = newStorage({
    "java-arcade-marks/1/a":
      '{"work":"lesson03","title":"L","students":["A"],"saved":5,"marks":"Student,Done"}',
    "java-arcade-marks/1/b": '{"work":"lesson03","stud',
    "java-arcade-marks/1/c": "null",
  });
  assert.equal((await begin(new KeptMarks(() => storage), "A")).marks, "Student,Done");
});

test("a browser with no storage says so, and still keeps them in the tab", async () => {
  const kept = new KeptMarks(() => assert.fail("refused"));
  await assert.rejects(type(kept, await begin(kept, "A"), "first", true));
  assert.equal((await begin(kept, "A")).marks, "first");
});
