// These tests play as a screen reader's user would: they press keys, and read only roles, names and live text.
import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { LAPTOP } from "../support/browser.js";
import { shieldsGone } from "../support/double-tap.js";
import { instantPlay } from "../support/saves.js";
import { movesShown, waitForMoveAfter, waitForPhase } from "../support/table.js";

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

/** Presses `key` until the control has the focus, and then Enter. */
async function activate(page, control, key = "Tab") {
  await control.waitFor();
  for (let presses = 0; !(await hasFocus(control)); presses++) {
    assert.ok(presses < 40, `${key} does not reach ${control}`);
    await page.keyboard.press(key);
  }
  await shieldsGone(page);
  await page.keyboard.press("Enter");
}

async function takeTurn(page) {
  const button = (name) => page.getByRole("button", { name }).first();
  if (await button(/^(Pass|Draw)/).count()) return activate(page, button(/^(Pass|Draw)/));
  await activate(page, button(/^Tile \d-\d, playable$/));
  await activate(page, button(/^(Play to the \d|Lead here)/));
}

test("a match is played from the start screen with the keyboard alone", async ({ app }) => {
  const page = await app.open({ ...LAPTOP, prepare: instantPlay() });
  await activate(page, page.getByRole("link", { name: /^Dominican/ }).first());
  assert.ok(await hasFocus(page.getByRole("heading", { level: 1, name: "Dominican" })));
  await activate(page, page.getByRole("button", { name: "Play" }));

  const announced = page.getByRole("log");
  while ((await waitForPhase(page, "turn", "result")) === "turn") {
    const moves = await movesShown(page);
    assert.match(await announced.textContent(), /Your turn|Nothing fits/);
    if (moves > 0) assert.match(await announced.textContent(), /led \d|played \d|passed/);
    await takeTurn(page);
    await waitForMoveAfter(page, moves);
  }
  assert.match(await announced.textContent(), /Score:/);
  await activate(page, page.getByRole("button", { name: "Next hand" }));
  await waitForPhase(page, "turn");
  assert.equal(await page.getByRole("button", { name: /^Tile / }).count(), 7);

  await takeTurn(page);
  await waitForPhase(page, "turn");
  await page.keyboard.press("e");
  await page.locator("[aria-live]:not([role=log])", { hasText: /Ends: .*\d/ }).waitFor();

  for (let phase; (phase = await waitForPhase(page, "turn", "result", "over")) !== "over"; ) {
    const moves = await movesShown(page);
    if (phase === "turn") await takeTurn(page).then(() => waitForMoveAfter(page, moves));
    else await activate(page, page.getByRole("button", { name: "Next hand" })).then(() => waitForPhase(page, "turn"));
  }
  await activate(page, page.getByRole("link", { name: "Back to the start" }));
  await page.getByRole("heading", { name: "Choose a style" }).waitFor();
});

test("a sheet keeps the focus, closes on Escape and hands the focus back", async ({ app }) => {
  const page = await app.open({ ...LAPTOP, prepare: instantPlay() });
  await activate(page, page.getByRole("button", { name: /^Play/ }));
  await waitForPhase(page, "turn");
  await page.locator(".dm-rack:focus, .dm-held:focus, .dm-bar :focus").waitFor();
  const menu = page.getByRole("button", { name: "Menu" });
  await activate(page, menu);
  await activate(page, page.getByRole("button", { name: "The rules" }));
  for (const name of ["The rules", "Menu"]) {
    const sheet = page.getByRole("dialog", { name });
    await sheet.waitFor();
    assert.ok(await sheet.evaluate((dialog) => dialog.contains(document.activeElement)));
    await page.keyboard.press("Escape");
    await sheet.waitFor({ state: "detached" });
  }
  assert.ok(await hasFocus(menu));
  await page.keyboard.press("ArrowRight");
  await page.locator(".dm-held:focus").waitFor();
});

test("a turn that comes under the score sheet leaves the focus there", async ({ app }) => {
  const page = await app.open({ ...LAPTOP, prepare: instantPlay({ board: { speed: "normal" } }) });
  await activate(page, page.getByRole("button", { name: /^Play/ }));
  await waitForPhase(page, "waiting");
  await activate(page, page.getByRole("button", { name: /^Score sheet/ }));
  await waitForPhase(page, "turn");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});
