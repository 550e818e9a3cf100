// Starts the page's program, and has the service worker keep the app for offline play.

try {
  const wasm = fetch(new URL("page_bg.wasm", import.meta.url));
  const { default: start } = await import("./page.js");
  await start({ module_or_path: wasm });
  document.getElementById("splash")?.remove();
} catch (error) {
  document.getElementById("failed")?.removeAttribute("hidden");
  throw error;
}

// Browsers offer service workers only over HTTPS and on localhost; elsewhere the game plays online.
navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
