import assert from "node:assert/strict";
import { test } from "../support/app.js";
import { checkFairPlay } from "../support/rooms.js";
import { instantPlay, startNearTheEnd, store, stored } from "../support/saves.js";
import { playMatch } from "../support/table.js";

test("the fingerprint comes first, the secret last, and a swapped secret fails", async ({ app }) => {
  const page = await app.open({ prepare: instantPlay() });
  await startNearTheEnd(page, "dominican-1v1");
  const { id, game } = await stored(page, "match");
  const fingerprint = game.commitment.slice(0, 12).toUpperCase().match(/..../g).join("-");
  await page.getByText(`Fingerprint ${fingerprint}`).waitFor();

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("dialog").getByText(`Fingerprint ${fingerprint}`).waitFor();
  await page.getByRole("button", { name: "Fair play" }).click();
  await page.getByText("the secret is on your own device").waitFor();
  assert.equal(await page.getByRole("button", { name: "Check" }).count(), 0);
  assert.ok(!(await page.content()).includes(game.secret));
  await page.reload();

  await playMatch(page);
  const { words: honest } = await checkFairPlay(page);
  assert.match(honest, /The deal was fair.*Hand 1: the secret gives your tiles/s);
  assert.ok(honest.includes(game.secret) && honest.includes(game.commitment));

  const finished = await stored(page, `history.${id}`);
  finished.record.secret = "5a".repeat(32);
  await store(page, `history.${id}`, finished);
  await page.goto(`${app.server.url}#/history`);
  const { words: swapped } = await checkFairPlay(page);
  assert.match(swapped, /The check failed.*are different.*does not give your tiles/s);
});
