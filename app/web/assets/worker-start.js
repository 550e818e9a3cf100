import start, { run } from "./worker.js";

const ready = start();

// Every job gets one reply, in order: its answer, or null if it failed.
self.onmessage = async (/** @type {MessageEvent<string>} */ { data }) => {
  try {
    await ready;
    self.postMessage(run(data));
  } catch (error) {
    console.warn(error);
    self.postMessage(null);
  }
};
