// Plays whole matches against hard bots with the page's CPU slowed four times, and reports how long
// its tasks ran, and how long a tile took to answer a tap. Exits with 1 if that is 100 ms or more at
// p95. Run it on a quiet machine, against the shipped build.
import { PHONE, TIMEOUT_MS, launch } from "../support/browser.js";
import { playMatchWithLowOverhead } from "../support/low-overhead-play.js";
import { instantPlay, startStyle } from "../support/saves.js";
import { serveRelease } from "../support/server.js";
import { movesShown } from "../support/table.js";

const givenStyles = process.argv.slice(2);
const STYLES = givenStyles.length > 0 ? givenStyles : ["dominican", "all-fives", "cuban"];
/** `LEVEL=Easy` plays bots that do not think, which shows what the drawing alone costs. */
const LEVEL = process.env.LEVEL ?? "Hard";
const SLOWDOWN = 4;
/** The time allowed for the end of the match to be drawn. */
const LAST_SHEET_MS = 1000;

const [server, browser] = await Promise.all([serveRelease(), launch()]);

/** The browser reports each task of over 50 ms. */
function watchLongTasks() {
  window.longTasks = [];
  const record = (list) => window.longTasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(record).observe({ type: "longtask" });
}

/** Records the time from each touch to the end of the frame in which the tile first moves. */
function watchTaps() {
  window.taps = [];
  let touched;
  addEventListener("pointerdown", ({ target, timeStamp }) => (touched = target.closest(".dm-held, .dm-felt") ? timeStamp : undefined), true);
  const hasMoved = ({ target }) => target.matches('.dm-lift[data-raised], .dm-lift[style*="translate"]');
  const record = (changes) => {
    const since = touched;
    if (since === undefined || !changes.some(hasMoved)) return;
    touched = undefined;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.taps.push(performance.now() - since);
      port2.postMessage(null);
    });
  };
  new MutationObserver(record).observe(document.body, { subtree: true, attributeFilter: ["data-raised", "style"] });
}

async function measure(style) {
  const context = await browser.newContext({ ...PHONE, locale: "en-US" });
  context.setDefaultTimeout(TIMEOUT_MS);
  await instantPlay({ board: { speed: "fast" } })(context);
  const page = await context.newPage();
  await page.goto(server.url);
  await startStyle(page, style, { level: LEVEL });

  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(watchLongTasks);
  await page.evaluate(watchTaps);
  await playMatchWithLowOverhead(page);
  await page.waitForTimeout(LAST_SHEET_MS);
  const moves = await movesShown(page);
  const tasks = await page.evaluate(() => window.longTasks);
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
