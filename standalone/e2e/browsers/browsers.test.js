// A match by touch, its review and a room, in WebKit and Firefox. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "../support/app.js";
import { TIMEOUT_MS } from "../support/browser.js";
import { joinTable } from "../support/rooms.js";
import { seedRandomness } from "../support/saves.js";
import { findMove, playHand } from "../support/table.js";
import { firefox, webkit } from "./drivers.js";

const AT_REST_MS = 1500;

async function pollUntil(page, script, argument) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(30)) {
    const found = await page.evaluate(script, argument);
    if (found) return found;
  }
  const showing = await page.evaluate(() => JSON.stringify([{ ...document.querySelector(".dm")?.dataset }, document.body.innerText]));
  if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/stuck.png`, await page.screenshot(), "base64");
  assert.fail(`never true of ${JSON.stringify(argument)}: ${script}\n${showing}`);
}

/** Taps the first control that matches and has `text`, once it is at rest and nothing covers it. */
async function tap(page, selector, text = "") {
  const atRest = ([selector, text]) => {
    const control = [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text) && !element.disabled);
    control?.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control?.getBoundingClientRect() ?? {};
    const at = [left + width / 2, top + height / 2];
    const movesControl = ({ effect }) => effect.target.contains(control) && effect.getTiming().iterations < Infinity;
    return control && !document.getAnimations().some(movesControl) && control.contains(document.elementFromPoint(...at)) && at;
  };
  // A late layout change, such as an on-screen keyboard closing, can still move the control.
  let before = [];
  let at = await pollUntil(page, atRest, [selector, text]);
  while (String(before) !== String(at)) {
    await sleep(100);
    [before, at] = [at, await pollUntil(page, atRest, [selector, text])];
  }
  await page.tap(...at);
}

const waitForText = (page, text) => pollUntil(page, (wanted) => document.body.innerText.includes(wanted), text);

/** Plays until a result is showing. Returns "over" if that ended the match. */
async function playHandByTouch(page) {
  for (let shown = -1; ; ) {
    const needsInput = (least) => {
      const { phase, seq } = document.querySelector(".dm")?.dataset ?? {};
      return seq > least && phase !== "waiting" && { phase, seq: Number(seq) };
    };
    const { phase, seq } = await pollUntil(page, needsInput, shown);
    if (phase !== "turn") return phase;
    for (const selector of await findMove(page)) await tap(page, selector);
    shown = seq;
  }
}

for (const start of [webkit, firefox]) {
  test(start.name, async ({ app }) => {
    const page = await start();
    app.after(page.close);
    async function saveScreenshot(name) {
      if (!process.env.SHOTS) return;
      await sleep(AT_REST_MS);
      writeFileSync(`${process.env.SHOTS}/${start.name}-${name}.png`, await page.screenshot(), "base64");
    }
    await page.goto(`${app.server.url}manifest.webmanifest/`);
    await page.evaluate(() => {
      const value = { board: { speed: "instant" }, names: ["South", "", "", ""] };
      localStorage["dominoes.preferences"] = JSON.stringify({ format: 1, value });
    });
    await page.goto(app.server.url);
    await pollUntil(page, () => document.querySelector("#splash") === null && document.querySelector("h1") !== null);
    await page.evaluate(seedRandomness, 1);

    await test.step("a match is played by touch", async () => {
      await tap(page, 'a[href="#/style/cuban"]');
      await tap(page, ".pinned .primary");
      while ((await playHandByTouch(page)) !== "over") {
        await saveScreenshot("result");
        await tap(page, ".dm-sheet [data-primary]");
        await pollUntil(page, () => !document.querySelector(".dm-sheet"));
      }
      await saveScreenshot("over");
      await tap(page, "button", "Fair play");
      await tap(page, "button", "Check");
      await waitForText(page, "The deal was fair");
      await tap(page, ".dialog-bar button");
    });

    await test.step("it is reviewed", async () => {
      await tap(page, "a", "Review");
      await waitForText(page, "The best move in");
      await pollUntil(page, () => document.querySelector(".dm-ghost") !== null);
      await saveScreenshot("review");
      await tap(page, ".review-chart input");
      await pollUntil(page, () => {
        const { value, max } = document.querySelector(".review-chart input");
        return Math.abs(value - max / 2) <= 1;
      });
    });

    await test.step("a hand is played in a room, with a friend in Chromium", async () => {
      await page.goto(`${app.server.url}#/friends`);
      await pollUntil(page, () => document.activeElement.textContent === "With friends");
      await tap(page, "button", "Open a table");
      const code = await pollUntil(page, () => document.querySelector(".room-code")?.textContent);
      const friend = await joinTable(app, code, "East", "Sit down");
      await friend.locator(".room-code").waitFor();
      await waitForText(page, "East");
      await saveScreenshot("room");
      await tap(page, "button", "Add bots and deal");
      await Promise.all([playHandByTouch(page), playHand(friend)]);
      const scores = () => [0, 1].map((side) => document.querySelector(`.dm-paper [data-side="${side}"] .dm-total`).textContent);
      assert.deepEqual(await page.evaluate(scores), await friend.evaluate(scores));
    });
  });
}
