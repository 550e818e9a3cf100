/** Made by wasm-bindgen: starts the app's WebAssembly, which it fetches unless it is given. */
export default function start(from?: { module_or_path: Promise<Response> }): Promise<unknown>;

/** Draws the app. */
export function launch(): void;

/** Takes a job as JSON and returns its answer as JSON. */
export function run(job: string): string;
