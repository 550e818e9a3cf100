// The program of a thread on which bots search. The build embeds it, so it can import no other file.
import { parentPort, workerData } from "node:worker_threads";
import { decide, initSync } from "../generated/core.js";

/** All that a thread is told of a match. */
export interface SearchRequest {
  readonly game: string;
  /** The bot's own view, as JSON. */
  readonly view: string;
  readonly level: string;
  readonly seed: number;
}

/** A thread sends `null` as it takes a request up, and then the move as JSON. */
export type ThreadMessage = string | null;

initSync({ module: workerData as WebAssembly.Module });

// A refusal or a trap ends the thread, whose memory a trap would leave half written.
parentPort.on("message", (request) => {
  const { game, view, level, seed } = request as SearchRequest;
  parentPort.postMessage(null);
  parentPort.postMessage(decide(game, view, level, seed));
});
