// Each game in Chromium, and the server's guards. LEAK_SCAN names the scanner, unless it is on PATH.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base } from "@playwright/test";
import WebSocket from "ws";

const SEEDED_SERVER = join(process.env.CARGO_TARGET_DIR ?? "../target", "debug/examples/seeded");

/** Each test has its own `hub`, with a `url` and `after(cleanup)`, which runs as the test ends. */
const test = base.extend({
  async hub({ browser }, provide) {
    const server = spawn(SEEDED_SERVER, { stdio: ["ignore", "pipe", "inherit"] });
    const [url] = await once(createInterface(server.stdout), "line");
    const cleanups = [];
    await provide({ url, browser, after: (cleanup) => cleanups.push(cleanup) });
    await Promise.all(cleanups.map((cleanup) => cleanup())).finally(() => server.kill());
  },
});

async function visit(hub) {
  const context = await hub.browser.newContext({ viewport: { width: 390, height: 844 } });
  const errors = [];
  context.on("weberror", (error) => errors.push(String(error.error())));
  hub.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  const page = await context.newPage();
  await page.goto(hub.url);
  return page;
}

async function sit(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Sit down" }).click();
  await page.getByLabel("Your name").waitFor({ state: "detached" });
}

/** Plays the first tile that fits, on each turn, until a hand's result is showing. */
async function playHand(page) {
  const board = page.locator('.dm[data-phase="turn"], .dm[data-phase="result"]');
  while ((await board.getAttribute("data-phase")) === "turn") {
    const seq = await board.getAttribute("data-seq");
    const tile = page.locator('.dm-held[data-fits="true"]');
    if (await tile.count()) {
      await tile.first().click();
      await page.locator('.dm-lead, .dm-end[data-state="fits"]').first().click();
    } else {
      await page.getByRole("button", { name: /^(Draw|Pass)/ }).click();
    }
    await page.locator(`.dm:not([data-seq="${seq}"])`).waitFor();
  }
  await page.getByRole("button", { name: "Next hand" }).waitFor();
}

async function post(hub, path, body) {
  const headers = { "content-type": "application/json" };
  const reply = await fetch(hub.url + path, { method: "POST", headers, body: JSON.stringify(body) });
  return reply.json();
}

/** A socket that has said hello. `next()` gives its next frame, and `frames` all so far. */
async function connect(hub, id, token) {
  const socket = new WebSocket(`${hub.url}api/tables/${id}/socket`);
  hub.after(() => socket.close());
  const messages = on(socket, "message");
  const frames = [];
  const send = (request) => socket.send(JSON.stringify(request));
  await once(socket, "open");
  send({ hello: { token } });
  const next = async () => frames.at(frames.push(JSON.parse((await messages.next()).value[0])) - 1);
  return { send, next, frames };
}

test("two people and a bot play liar's dice, each seeing only their own", async ({ hub }) => {
  const first = await visit(hub);
  const form = first.getByRole("region", { name: "Liar’s dice" });
  await form.getByLabel("Players").selectOption("3");
  await form.getByLabel("Seat 2").selectOption("normal");
  await form.getByRole("button", { name: "Open a table" }).click();
  await sit(first, "<b>North</b>");
  const second = await visit(hub);
  await second.getByRole("link", { name: "Join" }).click();
  await sit(second, "South");

  await first.getByRole("button", { name: "1 × one" }).click();
  await second.reload();
  await second.getByRole("button", { name: "Liar!" }).waitFor();
  const shown = async (page) =>
    (await page.locator(".cup").allInnerTexts()).map((cup) => /[⚀-⚅]/.test(cup));
  assert.deepEqual(await shown(first), [true, false, false]);
  assert.deepEqual(await shown(second), [false, false, true]);
  await second.getByRole("button", { name: "Liar!" }).click();
  await first.getByText("wins.").waitFor();
  assert.deepEqual(await shown(first), [true, true, true]);
  await second.getByText("<b>North</b>: 1 × one").waitFor();
});

test("a lobby that cannot start is refused, and one that can plays dominoes", async ({ hub }) => {
  const page = await visit(hub);
  const form = page.getByRole("region", { name: "Dominoes" });
  await form.getByLabel("Seat 2").selectOption("hard");
  await form.getByText("Rules").click();
  await form.getByLabel(/^Style/).selectOption("dominican");
  await form.getByRole("button", { name: "Open a table" }).click();
  await form.getByRole("alert").getByText("needs 4 players").waitFor();
  await form.getByLabel(/^Style/).selectOption("dominican-1v1");
  await form.getByRole("button", { name: "Open a table" }).click();
  await sit(page, "North");

  await playHand(page);
});

test("a person and seven bots play a hand of Mexican Train, each on a row of their own", async ({ hub }) => {
  const bots = Object.fromEntries([2, 3, 4, 5, 6, 7, 8].map((seat) => [`p${seat}`, "easy"]));
  const options = { set: "double-nine", tiles: "5" };
  const { id } = await post(hub, "api/tables", { game: "trains", seats: 8, bots, options });
  const page = await visit(hub);
  // The Board's pauses between seven bots' moves would add up to most of a minute.
  await page.addInitScript(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (work, millis) => setTimeout(work, millis > 400 && millis < 3000 ? 0 : millis);
  });
  await page.goto(`${hub.url}?${id}`);
  await sit(page, "North");

  await playHand(page);
  const trains = await page.locator(".dm-train").evaluateAll((rows) => rows.map((row) => row.dataset.train));
  assert.deepEqual(trains, ["p2", "p3", "p4", "p5", "p6", "p7", "p8", "m", "p1"]);
  assert.equal(await page.locator(".dm-ranking tbody tr").count(), 8);
});

test("a whole match sends a seat nothing hidden, by leak-scan", async ({ hub }) => {
  const { id } = await post(hub, "api/tables", {
    game: "dominoes",
    seats: 2,
    options: { target: "100" },
  });
  const tokens = [];
  for (const name of ["North", "South"])
    tokens.push(await post(hub, `api/tables/${id}/seats`, { name }));
  const seats = await Promise.all(tokens.map((token) => connect(hub, id, token)));
  for (let ended = false; !ended;) {
    const frames = await Promise.all(seats.map((seat) => seat.next()));
    frames.forEach(({ update: { version, view } }, seat) => {
      const [action] = view.legalActions;
      if (action) seats[seat].send({ act: { version, action } });
      ended = view.status === "ended";
    });
  }

  const dir = mkdtempSync(join(tmpdir(), "hub-test-"));
  hub.after(() => rmSync(dir, { recursive: true }));
  const record = join(dir, "match.json");
  writeFileSync(record, await (await fetch(`${hub.url}api/tables/${id}/reveal`)).text());
  const scan = (seat) => {
    const flags = ["--viewer", "p1", "--secret", tokens[1], "--host-key", "update"];
    const input = seat.frames.map((frame) => JSON.stringify(frame)).join("\n");
    const args = ["capture", record, "-", ...flags];
    return spawnSync(process.env.LEAK_SCAN ?? "leak-scan", args, { input, encoding: "utf8" });
  };
  const [own, others] = seats.map(scan);
  assert.deepEqual([own.status, others.status], [0, 1], own.error ?? own.stdout + own.stderr);
});

test("only a seat's token acts for it, and a spectator sees no hand", async ({ hub }) => {
  const { id } = await post(hub, "api/tables", { game: "liars-dice", seats: 2, bots: { p2: "normal" } });
  const token = await post(hub, `api/tables/${id}/seats`, { name: "North" });
  assert.equal((await post(hub, `api/tables/${id}/seats`, { name: "Late" })).code, "TABLE_FULL");
  assert.equal((await (await connect(hub, id, "a guess")).next()).error.code, "BAD_TOKEN");
  assert.equal((await (await connect(hub, "none", token)).next()).error.code, "TABLE_NOT_FOUND");
  assert.equal((await fetch(`${hub.url}api/tables/${id}/reveal`)).status, 409);

  const action = { bid: { count: 1, face: 1 } };
  const watcher = await connect(hub, id, null);
  assert.deepEqual((await watcher.next()).update.view.dice, [null, null]);
  watcher.send({ act: { version: 0, action } });
  assert.equal((await watcher.next()).error.code, "BAD_REQUEST");
  const player = await connect(hub, id, token);
  await player.next();
  player.send({ act: { version: 1, action } });
  assert.equal((await player.next()).error.code, "STALE_VERSION");
});

test("no line outside the list of games names one", () => {
  const found = spawnSync("grep", ["-rilE", "domino|dice|trains", "server", "page", "wire"], {
    cwd: "..",
  });
  assert.deepEqual([found.status, String(found.stdout)], [1, ""]);
});
