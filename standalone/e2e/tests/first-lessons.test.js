// The scripted lessons, and the match that the first leads to. REAL_TIME=1 plays at the shipped pace; SHOTS=DIR saves pictures.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LANDSCAPE, LAPTOP, SMALL_PHONE } from "../support/browser.js";
import { doStep, makeMove, scriptOf, waitForStep } from "../support/lessons.js";
import { button } from "../support/rooms.js";
import { instantPlay } from "../support/saves.js";
import { assertTranslated, lookWithoutScrolling } from "../support/screen-checks.js";
import { byClickEvent, nextHand, playTurn, position, waitForPhase } from "../support/table.js";

const { REAL_TIME, SHOTS } = process.env;
const FIRST_LESSON = scriptOf("match");

/** These words of the first match need no lesson. Add a word only if the game uses it in its everyday sense. */
const EVERYDAY_WORDS = new Set("a aloud and dealt for goes here it next not nothing of on one opponents' playing point read result see table the to total turn we went win with won you your".split(" "));

/** Splits `text` into words, leaving out the fingerprint's code. */
const wordsOf = (text) => text.replace(/(\w{4}-){2}\w{4}/, "").toLowerCase().match(/\p{L}[\p{L}']*/gu) ?? [];
const panel = (page) => page.locator(".lesson-slip [role=status]");
const open = (app, lesson, options) => app.open({ url: `${app.server.url}#/learn/${lesson}`, prepare: instantPlay(), ...options });

/** Each other seat's place, name and side. */
const people = (page) =>
  page.locator(".dm-cloth .dm-seat").evaluateAll((seats) => seats.map((seat) => [seat.dataset.at, seat.ariaLabel, seat.querySelector(".dm-avatar")?.dataset.side].join()));

/** Gathers in `window.seen` every text that the Board shows from now on, but for the app's buttons in it. */
function watchBoard() {
  window.seen = new Set();
  const gather = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: parent, data } = texts.currentNode;
      const isLeftOut = parent.closest('.dm-unseen, [data-final="true"] .dm-actions');
      if (parent.closest(".dm") && !isLeftOut) window.seen.add(data);
    }
  };
  new MutationObserver(gather).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test("somebody who has never played goes through the first lesson and a whole match, and meets no new word", async ({ app }) => {
  const page = await app.open(REAL_TIME ? { reducedMotion: "no-preference" } : { prepare: instantPlay() });
  await page.getByRole("link", { name: /^First time/ }).tap();
  const taught = new Set();
  const tables = new Set();
  for (const step of FIRST_LESSON) {
    await waitForStep(page, step.name);
    for (const word of wordsOf(await panel(page).innerText())) taught.add(word);
    if (["Read", "Move"].includes(step.task)) tables.add(String(await people(page)));
    if (step.name === "misfit") {
      await waitForPhase(page, "turn");
      await page.tap('.dm-held[data-tile="3-2"]');
      await page.locator(".dm-caption").getByText("The 3-2 matches no open end.").waitFor();
    }
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/first-${step.name}.png` });
    if (step !== FIRST_LESSON.at(-1)) await doStep(page, step);
  }
  await page.evaluate(watchBoard);
  await button(page, "Play a match").tap();
  await page.waitForURL(/#\/play\/venezuelan$/);
  await waitForPhase(page, "turn");
  tables.add(String(await people(page)));
  assert.deepEqual([...tables], ["right,Don Chepe,1,top,Yari,0,left,Doña Fefa,1"]);
  for (let phase; (phase = await waitForPhase(page, "turn", "result", "over")) !== "over"; ) await (phase === "turn" ? playTurn(page) : nextHand(page));

  const seen = new Set((await page.evaluate(() => [...window.seen])).flatMap(wordsOf));
  assert.ok(seen.has("domino") && seen.has("pips"), "the match was watched");
  assert.deepEqual([...seen].filter((word) => !taught.has(word) && !EVERYDAY_WORDS.has(word)), []);
  await button(page, "Play again").tap();
  await page.waitForFunction(() => document.querySelector(".dm")?.dataset.phase !== "over");
  await page.goto(`${app.server.url}#/learn`);
  await page.getByRole("link", { name: /^Your first tiles.*Done/ }).tap();
  await waitForStep(page, FIRST_LESSON[0].name);
});

test("a reload goes on at the same step and table, and the step before can be read again", async ({ app }) => {
  const page = await open(app, "match");
  for (const [index, step] of FIRST_LESSON.entries()) {
    await waitForStep(page, step.name);
    if (["sides", "ends", "score", "next-lead", "blocked", "ready"].includes(step.name)) {
      const before = await position(page);
      await page.reload();
      await waitForStep(page, step.name);
      if (step.task !== "Picture") await waitForPhase(page, "turn", "waiting", "result");
      assert.deepEqual(await position(page), before);
      await button(page, "Previous step").tap();
      await doStep(page, FIRST_LESSON[index - 1], byClickEvent);
    }
    if (step !== FIRST_LESSON.at(-1)) await doStep(page, step, byClickEvent);
  }
  await button(page, "Play a match").waitFor();
});

test("the lesson of Fives shows each sum, gives a miss its own, and keeps its place among the positions", async ({ app }) => {
  const page = await open(app, "points");
  const sums = { sum: "6 + 1 = 7", paper: "4 + 1 = 5 → 5 points!", spinner: "(4 + 4) + 2 = 10 → 10 points!", arms: "5 + 2 = 7", draw: "2 + 2 + 3 = 7" };
  for (const step of scriptOf("points")) {
    await waitForStep(page, step.name);
    if (sums[step.name]) await page.waitForFunction((sum) => document.querySelector(".lesson-sum").textContent === `Ends: ${sum}`, sums[step.name]);
    if (step.name === "five") {
      await makeMove(page, "1-5");
      await panel(page).getByText("That would make 6 + 5 = 11, which is no multiple of five").waitFor();
    } else if (step.name === "double") {
      await makeMove(page, "4-3");
      await panel(page).getByText("for this step lay the 4-4").waitFor();
    }
    if (step.name !== "arms") {
      await doStep(page, step);
      continue;
    }
    // The script would take the spinner's top.
    await page.tap('.dm-held[data-tile="4-3"]');
    await page.tap('.dm-end[data-arm="D"]');
    await waitForStep(page, "draw");
    await page.reload();
    await page.locator('.dm-end[data-arm="D"][aria-label^="Open 3"]').waitFor();
  }
  const heading = page.getByText(/^Count the ends · 11 of \d+ · All Fives$/);
  await heading.waitFor();
  await page.reload();
  await heading.waitFor();
  await page.goto(`${app.server.url}#/learn`);
  await page.getByRole("link", { name: /^Count the ends.*Go on from step 11 of/ }).waitFor();
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/path.png`, fullPage: true });
});

const SCREENS = { en: LAPTOP, es: LANDSCAPE, fr: SMALL_PHONE, pt: SMALL_PHONE };
for (const [locale, screen] of Object.entries(SCREENS)) {
  test(`in ${locale}, at ${screen.viewport.width} px, every scripted step is whole, and the table keeps its size`, async ({ app }) => {
    const page = await open(app, "match", { ...screen, locale });
    for (const lesson of ["match", "points", "guard"]) {
      await page.goto(`${app.server.url}#/learn/${lesson}`);
      const heights = new Set();
      for (const step of scriptOf(lesson)) {
        await waitForStep(page, step.name);
        await assertTranslated(page);
        heights.add((await page.locator(".lesson-slip").boundingBox()).height);
        if (["pips", "style", "blocked", "ready", "arms"].includes(step.name)) await lookWithoutScrolling(page, `${locale}-${step.name}`);
        if (step.name !== "ready") await doStep(page, step, byClickEvent);
      }
      assert.equal(heights.size, 1, `${[...heights]}`);
    }
  });
}
