// Gives a class's zip to marking.html, and posts the time and each student's mark.

import { find, report, reportFailure } from "./page-actions.js";

async function markTheClass() {
  const finished = new Promise((resolve) => {
    new PerformanceObserver((marks) => {
      marks.getEntriesByName("marking done").forEach(resolve);
    }).observe({ type: "mark" });
  });
  const chosen = new DataTransfer();
  chosen.items.add(new File([await (await fetch("class.zip")).blob()], "class.zip"));
  const input = Object.assign(find("input[type=file]"), { files: chosen.files });
  input.dispatchEvent(new Event("change"));
  await report("marking", (await finished).startTime / 1000);
  for (const row of document.querySelectorAll("#grid tbody tr")) {
    const [student, mark] = [...row.children].map((cell) => cell.textContent);
    await report(student, Number.parseInt(mark, 10));
  }
  await report("done", 0);
}

markTheClass().catch(reportFailure);
