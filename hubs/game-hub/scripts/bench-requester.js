// A thread of bench.js. It times requests to the hub, with a clock that the hub cannot hold up.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";

const ask = async () => (await fetch(`http://127.0.0.1:${workerData.port}/`)).text();

// The first request also loads `fetch`.
await ask();
const times = [];
for (const end = performance.now() + workerData.seconds * 1000; performance.now() < end;) {
  const start = performance.now();
  await ask();
  times.push(performance.now() - start);
  await sleep(20);
}
parentPort.postMessage(times);
