// The train games' Board in the stand-in's page.
import assert from "node:assert/strict";
import { phase, rack } from "./support/browser.js";
import { test } from "./support/fixtures.js";
import { seats } from "./support/hub.js";

test.use({ game: "trains" });

test("six play Mexican Train: a move is made, and the ended match checks out", async ({
  hub,
  open,
}) => {
  const players = seats("person", "normal", "easy", "normal", "easy", "easy");
  const id = await hub.create(players, { rounds: "1", tiles: "5", set: "double-nine" });
  const page = await open(id, "p1");
  await phase(page, "turn");
  const { game } = await hub.get(id, "p1");
  assert.deepEqual((await rack(page)).sort(), game.players[0].hand.toSorted());
  assert.equal(await page.getByTestId("dominoes-status").innerText(), "Mexican Train");

  const [{ type, tile, on }] = game.legalActions;
  if (type === "play") {
    await page.locator(`.dm-held[data-tile="${tile}"]`).click();
    await page.locator(`[data-arm="${on}"]`).click();
  } else {
    await page.getByRole("button", { name: /^Draw/ }).click();
  }
  await page.locator(`header[data-busy="false"]:not([data-version="${game.version}"])`).waitFor();

  await hub.play(id);
  await page.getByText("Fair play", { exact: true }).click();
  await page.getByRole("button", { name: "Check", exact: true }).click();
  const verdict = page.getByTestId("dominoes-verdict").locator("[data-holds]");
  // The hub takes no contributions, so no check can call its deal fair.
  assert.equal(await verdict.getAttribute("data-holds"), "unproven");
});
