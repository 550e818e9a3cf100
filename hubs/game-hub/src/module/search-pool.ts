// The threads on which hard and master search, shared by every table of the process. Requests are
// taken up in the order asked, and each gets its level's whole budget however long the queue is.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { COMPILED } from "../core.js";
import threadUrl from "../generated/search-thread-url.js";
import type { ActionOf } from "../games.js";
import type { ThreadMessage, SearchRequest } from "./search-thread.js";

/** A core is left for the hub. The cap is for containers, which may be told of all the host's cores. */
const MAX_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);

/** A request, and what to call as it is answered. None of the calls may throw. */
export interface Search {
  readonly request: SearchRequest;
  /** A thread has begun the search. */
  readonly onStart: () => void;
  readonly onMove: (action: ActionOf) => void;
  readonly onFailure: (cause: string) => void;
}

interface Thread {
  readonly worker: Worker;
  search: Search | undefined;
}

const queue: Search[] = [];
const threads = new Set<Thread>();

/** Puts a search at the end of the queue. */
export function enqueue(search: Search): void {
  queue.push(search);
  dispatch();
}

function dispatch(): void {
  for (;;) {
    const idle = [...threads].find((thread) => !thread.search);
    const search = idle || threads.size < MAX_THREADS ? queue.shift() : undefined;
    if (!search) return;
    try {
      const thread = idle ?? startThread();
      thread.worker.postMessage(search.request);
      thread.worker.ref();
      thread.search = search;
    } catch (error) {
      search.onFailure(String(error));
    }
  }
}

function startThread(): Thread {
  // The hub's own flags, such as a loader for TypeScript, are not for this program.
  const worker = new Worker(new URL(threadUrl), { workerData: COMPILED, execArgv: [] });
  const thread: Thread = { worker, search: undefined };
  worker.on("message", (message) => {
    const progress = message as ThreadMessage;
    if (progress === null) {
      thread.search?.onStart();
      return;
    }
    thread.search?.onMove(JSON.parse(progress) as ActionOf);
    thread.search = undefined;
    // An idle thread must not keep a hub from closing.
    worker.unref();
    dispatch();
  });
  worker.on("error", (error) => {
    threads.delete(thread);
    // Only the message is passed on, since each line of the stack holds the whole program.
    thread.search?.onFailure(String(error));
    thread.search = undefined;
    dispatch();
  });
  threads.add(thread);
  return thread;
}
