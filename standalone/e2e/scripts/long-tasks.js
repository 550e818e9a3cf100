// Plays whole matches against hard bots with the page's CPU slowed four times, and reports how long
// its tasks ran, and how long a tile took to answer a tap. Exits with 1 if that is 100 ms or more at
// p95. Run it on a quiet machine, against the shipped build.
import { PATIENCE, PHONE, launch } from "../support/browser.js";
import { playMatchLightly } from "../support/light-touch.js";
import { brisk, startStyle } from "../support/saves.js";
import { serveRelease } from "../support/server.js";
import { movesShown } from "../support/table.js";

const asked = process.argv.slice(2);
const STYLES = asked.length > 0 ? asked : ["dominican", "all-fives", "cuban"];
/** `LEVEL=Easy` plays bots that do not think, which shows what the drawing alone costs. */
const LEVEL = process.env.LEVEL ?? "Hard";
const SLOWDOWN = 4;
/** Milliseconds for the end of the match to be drawn. */
const LAST_SHEET = 1000;

const [server, browser] = await Promise.all([serveRelease(), launch()]);

/** The browser reports each task of over 50 ms. */
function watchLongTasks() {
  window.longTasks = [];
  const note = (list) => window.longTasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

/** From a finger's touch to the end of the frame in which a tile has risen, or set off for the felt. */
function watchTaps() {
  window.taps = [];
  let touched;
  addEventListener("pointerdown", ({ target, timeStamp }) => (touched = target.closest(".dm-held, .dm-felt") ? timeStamp : undefined), true);
  const hasMoved = ({ target }) => target.matches('.dm-lift[data-raised], .dm-lift[style*="translate"]');
  const note = (changes) => {
    const since = touched;
    if (since === undefined || !changes.some(hasMoved)) return;
    touched = undefined;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.taps.push(performance.now() - since);
      port2.postMessage(null);
    });
  };
  new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["data-raised", "style"] });
}

async function measure(style) {
  const context = await browser.newContext({ ...PHONE, locale: "en-US" });
  context.setDefaultTimeout(PATIENCE);
  await brisk({ board: { speed: "fast" } })(context);
  const page = await context.newPage();
  await page.goto(server.url);
  await startStyle(page, style, { level: LEVEL });

  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(watchLongTasks);
  await page.evaluate(watchTaps);
  await playMatchLightly(page);
  await page.waitForTimeout(LAST_SHEET);
  const [moves, tasks] = [await movesShown(page), await page.evaluate(() => window.longTasks)];
  const taps = (await page.evaluate(() => window.taps)).sort((one, other) => one - other);
  await context.close();
  const [p50, p95] = [0.5, 0.95].map((share) => Math.round(taps[Math.floor(taps.length * share)]));
  return { style, moves, "tasks over 50 ms": tasks.length, longest: Math.max(0, ...tasks), taps: taps.length, p50, p95 };
}

try {
  const results = [];
  for (const style of STYLES) results.push(await measure(style));
  console.table(results);
  process.exitCode = results.some(({ p95 }) => !(p95 < 100)) ? 1 : 0;
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
