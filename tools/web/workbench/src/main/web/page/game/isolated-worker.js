// Where a game's code runs.

/**
 * Starts a worker that belongs to no site, as it comes from a data: address. So it cannot reach what
 * the browser keeps for this page. Its first message is its script, which is too long for an address.
 * @param {string} script
 */
export function isolatedWorker(script) {
  const worker = new Worker("data:text/javascript,onmessage=e=>{onmessage=null;(0,eval)(e.data)}");
  worker.postMessage(script);
  return worker;
}
