// Starts the one page program that the address needs: see programs.rs.

/** Each program but the solo one, with the addresses of its screens. */
const PROGRAMS = {
  rooms: /^#\/*(friends|room)/,
  review: /^#\/*(history|replay|review)/,
};

function programForAddress() {
  const found = Object.entries(PROGRAMS).find(([, addresses]) => addresses.test(location.hash));
  return found?.[0] ?? "solo";
}

const program = programForAddress();

addEventListener("hashchange", (event) => {
  if (programForAddress() !== program) {
    event.stopImmediatePropagation();
    location.reload();
  }
});

try {
  const wasm = fetch(new URL(`${program}_bg.wasm`, import.meta.url));
  /** @type {{ default: (from: { module_or_path: Promise<Response> }) => Promise<unknown> }} */
  const { default: start } = await import(`./${program}.js`);
  await start({ module_or_path: wasm });
  document.getElementById("splash")?.remove();
} catch (error) {
  document.getElementById("failed")?.removeAttribute("hidden");
  throw error;
}

// Browsers offer service workers only over HTTPS and on localhost; elsewhere the game plays online.
if ("serviceWorker" in navigator) {
  const { serviceWorker } = navigator;
  serviceWorker.register("service-worker.js").catch(console.warn);
  const keep = async (/** @type {string} */ prefix) =>
    (await serviceWorker.ready).active?.postMessage(prefix);
  // The first load stays small: the rest is fetched once there is no first move to wait for.
  keep(program === "review" ? "" : program);
  addEventListener("dominoes-played", () => keep(""), { once: true });
}
