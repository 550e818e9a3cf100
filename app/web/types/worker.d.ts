/** Made by wasm-bindgen: fetches the worker's WebAssembly. */
export default function start(): Promise<unknown>;

/** Runs one job, given and answered as JSON. */
export function run(job: string): string;
