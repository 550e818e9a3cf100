// The lessons of Mexican Train and Chicken Foot, and the matches that they lead to. SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { SMALL_PHONE } from "../support/browser.js";
import { doStep, makeMove, scriptOf, waitForStep } from "../support/lessons.js";
import { button } from "../support/rooms.js";
import { instantPlay, stored } from "../support/saves.js";
import { assertTranslated, lookWithoutScrolling } from "../support/screen-checks.js";
import { waitForPhase } from "../support/table.js";
import { trainPosition } from "../support/train-games.js";

/** For each lesson: a step, a legal move that it does not ask for, what is said to that, and what is said of the score. */
const LESSONS = {
  "mexican-train": { missAt: "marked", miss: "6-6@p1", correction: "lay the 8-2 on the train of Tess.", score: "0 for you, and 12 for Walt." },
  "chicken-foot": { missAt: "any-end", miss: "4-4@9-4", correction: "lay the 7-5 on the 9-7.", score: "Walt was left with the 0-0, and scores 65." },
};

const says = (page, words) => page.locator(".lesson-slip [role=status]").getByText(words).waitFor();

test("a newcomer plays each train lesson from its game's screen, through a wrong move and a reload, and on into a match", async ({ app }) => {
  const page = await app.open({ ...SMALL_PHONE, prepare: instantPlay() });
  const offer = page.getByRole("link", { name: /^First time/ });
  for (const [style, { missAt, miss, correction, score }] of Object.entries(LESSONS)) {
    await page.goto(`${app.server.url}#/style/${style}`);
    await page.locator(".style-blurb").waitFor();
    await offer.tap();
    for (const step of scriptOf(style)) {
      await waitForStep(page, step.name);
      await assertTranslated(page);
      if (step.name === missAt) {
        await waitForPhase(page, "turn");
        const before = await trainPosition(page);
        await makeMove(page, miss);
        await says(page, correction);
        await page.locator(`.dm-advised[data-move="${step.move}"]`).waitFor();
        assert.deepEqual(await trainPosition(page), before);
        await lookWithoutScrolling(page, `${style}-miss`);
        await page.reload();
        await waitForStep(page, step.name);
        await waitForPhase(page, "turn");
        assert.deepEqual(await trainPosition(page), before);
      }
      if (step.name === "score") await says(page, score);
      if (step.name !== "ready") await doStep(page, step);
    }
    await button(page, "Play a match").tap();
    await page.waitForURL(new RegExp(`#/play/${style}$`));
    await waitForPhase(page, "turn");
    assert.equal(await page.locator(".dm-hand-of").textContent(), "Hand 1 of 4");
    const { level, game } = await stored(page, "match");
    assert.deepEqual([level, game.names], ["easy", ["You", "Walt", "Tess"]]);

    await page.goto(`${app.server.url}#/style/${style}`);
    await page.locator(".style-blurb").waitFor();
    assert.equal(await offer.count(), 0);
  }
  await page.goto(`${app.server.url}#/learn`);
  await page.getByRole("link", { name: /^Mexican Train.*Done/ }).waitFor();
  await page.getByRole("link", { name: /^Chicken Foot.*Done/ }).tap();
  await waitForStep(page, "pips");
});
