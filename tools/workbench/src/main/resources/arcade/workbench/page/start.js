// The only file that does anything as the page loads.

if (!Compiler.refusal()) {
  // It is the largest part, so it comes first. The builder tries again, and tells of a failure.
  WorkbenchPage.compiler.load().catch(() => {});
}

Promise.all([Projects.open(), loadCodeMirror()])
  .then(async ([projects]) => {
    const address = new URLSearchParams(location.search);
    new WorkbenchPage(projects, await projectAt(address, projects), address);
  })
  .catch((problem) => {
    console.error(problem);
    showBanner(`The workbench could not open. Try to load the page again. (${problem.message})`);
  });
