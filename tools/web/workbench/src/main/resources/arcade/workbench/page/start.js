// The only file that does anything as the page loads.

Promise.all([Projects.open(), loadCodeMirror()])
  .then(async ([projects]) => {
    const address = new URLSearchParams(location.search);
    new WorkbenchPage(projects, await projectAt(address, projects), address);
  })
  .catch((problem) => {
    console.error(problem);
    showBanner(`The workbench could not open. Try to load the page again. (${problem.message})`);
  });
