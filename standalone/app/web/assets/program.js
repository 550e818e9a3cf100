// Fetches and compiles the app. This file is apart from `page-start.js`, which must wait for the page and its
// style sheet, so that the largest download starts first.

const wasm = fetch(new URL("page_bg.wasm", import.meta.url));

/** Resolves to the function that draws the app. */
export const program = Promise.all([import("./page.js"), wasm]).then(async ([{ default: start, launch }]) => {
  await start({ module_or_path: wasm });
  return launch;
});
