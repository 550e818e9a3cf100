/** Made by wasm-bindgen: starts the page's WebAssembly. */
export default function start(from: { module_or_path: Promise<Response> }): Promise<unknown>;
