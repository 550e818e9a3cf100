// What a first visit fetches, from the release build.
import assert from "node:assert/strict";
import { createServer, request } from "node:http";
import { test } from "../support/app.js";
import { brisk, untilCached } from "../support/saves.js";
import { listen } from "../support/static-server.js";
import { reach } from "../support/table.js";

/** A little over what it weighs, so that it does not grow unnoticed. */
const FIRST_LOAD_LIMIT = 1_020_000;

/** Passes requests on to `target` and notes each answer, the service worker's included. */
async function meter(target) {
  const answers = [];
  const proxy = createServer((incoming, outgoing) => {
    const onward = request(new URL(incoming.url, target), { headers: incoming.headers }, (reply) => {
      const { "content-length": bytes, "content-encoding": encoding } = reply.headers;
      answers.push({ path: incoming.url, bytes: Number(bytes), encoding });
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    onward.end();
  });
  return { answers, ...(await listen(proxy)) };
}

test("all that a first visit fetches is Brotli and within its limit", async ({ app }) => {
  const { answers, url, stop } = await meter(app.server.url);
  app.after(stop);
  const page = await app.open({ url, prepare: brisk() });
  await page.getByRole("button", { name: /^Play/ }).click();
  await reach(page, "turn");
  await untilCached(page, "manifest.webmanifest");

  const total = answers.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`first load: ${total} bytes in ${answers.length} requests`);
  assert.ok(answers.some(({ path }) => path.endsWith(".wasm")));
  assert.deepEqual(answers.filter(({ path }) => path.includes("/optional/")), []);
  const uncompressed = answers.filter(({ encoding }) => encoding !== "br");
  assert.deepEqual(uncompressed, []);
  assert.ok(total <= FIRST_LOAD_LIMIT, `${total} bytes: ${JSON.stringify(answers)}`);
});
