// The little of Node that the module uses. Its full types would put its globals in the client too.
declare module "node:os" {
  export function availableParallelism(): number;
}

declare module "node:worker_threads" {
  export class Worker {
    constructor(url: URL, options: { workerData: unknown; execArgv: string[] });
    on(event: "message" | "error", listener: (value: unknown) => void): void;
    postMessage(message: unknown): void;
    ref(): void;
    unref(): void;
  }
  export const parentPort: Pick<Worker, "on" | "postMessage">;
  export const workerData: unknown;
}
