/** Made by wasm-bindgen: fetches the page's WebAssembly and runs its `main`. */
export default function start(): Promise<unknown>;
