// Takes the pictures in docs/img, and draws the home-screen icons from icon.svg.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LAPTOP, PATIENCE, PHONE, launch } from "../support/browser.js";
import { brisk, startStyle } from "../support/saves.js";
import { serveRelease } from "../support/server.js";
import { nextHand, playHand, playMatch, playTurn, position, reach } from "../support/table.js";

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const [server, browser] = await Promise.all([serveRelease(), launch()]);

async function open(device, seed) {
  const context = await browser.newContext({ ...device, locale: "en-US", reducedMotion: "reduce" });
  context.setDefaultTimeout(PATIENCE);
  await brisk({ seed })(context);
  const page = await context.newPage();
  await page.goto(server.url);
  await page.locator("h1").waitFor();
  return page;
}

const shoot = (page, name) =>
  page.screenshot({ path: inRepository(`docs/img/${name}.jpg`), quality: 85 });

/** Plays a hand, for a score on the paper, and on until the felt holds at least `tiles`. */
async function playUntil(page, tiles) {
  await playHand(page);
  for (;;) {
    if ((await reach(page, "turn", "result")) === "result") await nextHand(page);
    else if ((await position(page)).line.length < tiles) await playTurn(page);
    else return;
  }
}

async function drawIcons() {
  const icon = readFileSync(inRepository("standalone/app/web/assets/icon.svg"), "utf8");
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${icon}`);
    await page.screenshot({ path: inRepository(`standalone/app/web/assets/icon-${size}.png`) });
  }
}

try {
  await drawIcons();
  const phone = await open({ ...PHONE, deviceScaleFactor: 2 }, 3);
  await shoot(phone, "start");
  await startStyle(phone, "dominican", { level: "Easy" });
  await playUntil(phone, 17);
  await shoot(phone, "phone");

  await playMatch(phone);
  await shoot(phone, "result");
  await phone.getByRole("link", { name: "Review" }).click();
  await phone.getByText("The best move in").waitFor();
  await shoot(phone, "review");

  const laptop = await open(LAPTOP, 7);
  await startStyle(laptop, "all-fives", { level: "Easy" });
  await playUntil(laptop, 13);
  await shoot(laptop, "laptop");
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
