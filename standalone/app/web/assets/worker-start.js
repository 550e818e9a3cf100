// Starts the app in a web worker, and answers the jobs that the page sends.

import start, { run } from "./page.js";

// The first message says that the worker is ready. Then every job gets one reply, in order: its
// answer. Null, at any time, says that the worker has failed.
start().then(() => self.postMessage("ready"), fail);

self.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
  try {
    self.postMessage(run(data));
  } catch (error) {
    fail(error);
  }
};

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  self.postMessage(null);
}
