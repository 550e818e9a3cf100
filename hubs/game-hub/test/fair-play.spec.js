// The commitment and the check, in the hub's page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, phase } from "./support/browser.js";
import { test } from "./support/fixtures.js";
import { seats } from "./support/hub.js";

const PEOPLE = seats("person", "person", "person", "person");
const EVIDENCE = "game-hub-dominoes/evidence/1/";

test("all 64 digits of the commitment can be copied before the first move", async ({
  hub,
  open,
}) => {
  const { game } = await hub.get(await hub.create(PEOPLE), "p1");
  const page = await open(game.id, "p1");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByText("Fair play", { exact: true }).click();
  assert.match(game.commitment, /^[0-9a-f]{64}$/);
  assert.equal(await page.getByTestId("dominoes-commitment").innerText(), game.commitment);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), game.commitment);

  // As on plain HTTP.
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Selected:").waitFor();
  assert.equal(await page.evaluate(() => getSelection().toString()), game.commitment);
});

test("a commitment that changes in its last digit is reported, and the first is kept", async ({
  hub,
  newPage,
}) => {
  const payload = await hub.get(await hub.create(PEOPLE), "p1");
  const { id, commitment } = payload.game;
  const page = await newPage();
  let connected;
  const socket = new Promise((resolve) => (connected = resolve));
  await page.routeWebSocket("**/stream*", connected);
  await page.goto(address(hub.url, id, "p1"));
  await phase(page, "turn", "waiting");
  payload.game.commitment = commitment.slice(0, -1) + (commitment.endsWith("0") ? "1" : "0");
  (await socket).send(JSON.stringify({ type: "state", ...payload }));
  await page.getByRole("alert").getByText("changed this match’s commitment").waitFor();
  assert.equal(await page.getByTestId("dominoes-commitment").textContent(), commitment);
});

async function check(page) {
  await page.getByText("Fair play", { exact: true }).click();
  await page.getByRole("button", { name: "Check" }).click();
  return page.getByTestId("dominoes-verdict").locator("p");
}

/** A page that saw the start of a match, and is opened again at its end. */
async function watchStartAndEnd(hub, open, viewer) {
  const id = await hub.create(PEOPLE, { target: "100" });
  const page = await open(id, viewer, { expected: /Failed to load resource/ });
  await page.getByTestId("dominoes-commitment").waitFor({ state: "attached" });
  await hub.play(id);
  await page.reload();
  return { id, page };
}

for (const viewer of ["p1", "p1,p3", "", undefined]) {
  test(`an honest match checks out for the viewer ${JSON.stringify(viewer)}`, async ({
    hub,
    open,
  }) => {
    const { page } = await watchStartAndEnd(hub, open, viewer);
    assert.equal(await (await check(page)).getAttribute("data-holds"), "unproven");
    await page.getByText("since before the first move").waitFor();
    await page.getByText("could have chosen among deals").waitFor();
  });
}

test("another match, swapped in between two visits, fails the check", async ({ hub, open }) => {
  const { id, page } = await watchStartAndEnd(hub, open, "p1");
  const other = hub.stored((await hub.play(await hub.create(PEOPLE, { target: "100" }))).id);
  const swapped = JSON.stringify({ ...other, id, match: { ...other.match, id } });
  hub.db.prepare("UPDATE games SET state = ? WHERE id = ?").run(swapped, id);
  await page.reload();
  await page.getByRole("alert").getByText("changed this match’s commitment").waitFor();
  assert.equal(await (await check(page)).getAttribute("data-holds"), "false");
});

test("a record that does not come is no verdict", async ({ hub, open }) => {
  const { page } = await watchStartAndEnd(hub, open, "p1");
  await page.route("**/record", (route) => route.fulfill({ status: 500, json: {} }));
  assert.match(await (await check(page)).innerText(), /nothing was checked/);
});

test("evidence stored in format 1 still checks out", async ({ hub, newPage }) => {
  const { state, evidence } = JSON.parse(readFileSync("fixtures/evidence-1.json", "utf8"));
  hub.store(state.id, state, PEOPLE);
  const page = await newPage();
  const entry = [`${EVIDENCE}${state.id}/p1`, JSON.stringify(evidence)];
  await page.addInitScript((entry) => localStorage.setItem(...entry), entry);
  await page.goto(address(hub.url, state.id, "p1"));
  assert.equal(await (await check(page)).getAttribute("data-holds"), "unproven");
  await page.getByText("since before the first move").waitFor();
});

test("the latest 50 matches' evidence is kept, and nothing else is removed", async ({
  hub,
  newPage,
}) => {
  const id = await hub.create(PEOPLE);
  const page = await newPage();
  await page.addInitScript((prefix) => {
    localStorage.setItem("another game's", "{}");
    for (let at = 1; at <= 50; at++) localStorage.setItem(prefix + at, JSON.stringify({ at }));
  }, EVIDENCE);
  await page.goto(address(hub.url, id, "p1"));
  await page.getByTestId("dominoes-commitment").waitFor({ state: "attached" });
  const keys = await page.evaluate(() => Object.keys(localStorage));
  const isKept = (key) => keys.includes(key);
  assert.deepEqual(
    [1, 2, `${id}/p1`].map((key) => isKept(EVIDENCE + key)),
    [false, true, true],
  );
  assert.ok(isKept("another game's"));
});

test("where storage is refused it says so, and checks what this page saw", async ({
  hub,
  newPage,
}) => {
  const id = await hub.create(PEOPLE, { target: "100" });
  const page = await newPage();
  await page.addInitScript(() => {
    addEventListener("DOMContentLoaded", () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
  });
  await page.goto(address(hub.url, id, "p1"));
  await page.getByTestId("dominoes-commitment").waitFor({ state: "attached" });
  await hub.play(id);
  assert.equal(await (await check(page)).getAttribute("data-holds"), "unproven");
  await page.getByText(/before the first move.*refuses to store/).waitFor();
});
