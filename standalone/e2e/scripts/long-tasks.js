// Plays whole matches against hard bots with the page's CPU slowed four times, and reports how long
// its tasks ran. Exits with 1 if one took over 50 ms. Run it on a quiet machine, against the shipped
// build.
import { PATIENCE, PHONE, launch } from "../support/browser.js";
import { playMatchLightly } from "../support/light-touch.js";
import { brisk, startStyle } from "../support/saves.js";
import { serve } from "../support/server.js";
import { movesShown } from "../support/table.js";

const asked = process.argv.slice(2);
const STYLES = asked.length > 0 ? asked : ["dominican", "all-fives", "cuban"];
/** `LEVEL=Easy` plays bots that do not think, which shows what the drawing alone costs. */
const LEVEL = process.env.LEVEL ?? "Hard";
const SLOWDOWN = 4;
/** Milliseconds for the end of the match to be drawn. */
const LAST_SHEET = 1000;

const [server, browser] = await Promise.all([serve(), launch()]);

/** The browser reports each task of over 50 ms. */
function watchLongTasks() {
  window.longTasks = [];
  const note = (list) => window.longTasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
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
  await playMatchLightly(page);
  await page.waitForTimeout(LAST_SHEET);
  const [moves, tasks] = [await movesShown(page), await page.evaluate(() => window.longTasks)];
  await context.close();
  return { style, moves, "tasks over 50 ms": tasks.length, longest: Math.max(0, ...tasks) };
}

try {
  const results = [];
  for (const style of STYLES) results.push(await measure(style));
  console.table(results);
  process.exitCode = results.some(({ longest }) => longest > 0) ? 1 : 0;
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
