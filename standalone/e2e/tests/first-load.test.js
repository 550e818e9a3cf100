// What a first visit fetches, from the release build.
import assert from "node:assert/strict";
import { createServer, request } from "node:http";
import { test } from "../support/app.js";
import { instantPlay, waitUntilCached } from "../support/saves.js";
import { listen } from "../support/static-server.js";
import { waitForPhase } from "../support/table.js";

/** The limit is a little over the app's size in bytes, so that the app does not grow unnoticed. */
const FIRST_LOAD_LIMIT = 1_235_000;

/** Passes requests on to `target` and records each response, the service worker's included. */
async function startMeteringProxy(target) {
  const responses = [];
  const proxy = createServer((incoming, outgoing) => {
    const upstream = request(new URL(incoming.url, target), { headers: incoming.headers }, (reply) => {
      const { "content-length": bytes, "content-encoding": encoding } = reply.headers;
      // "Not modified" has no body, so there is nothing to weigh.
      if (reply.statusCode !== 304) responses.push({ path: incoming.url, bytes: Number(bytes), encoding });
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    upstream.end();
  });
  return { responses, ...(await listen(proxy)) };
}

test("all that a first visit fetches is Brotli and within its limit", async ({ app }) => {
  const { responses, url, stop } = await startMeteringProxy(app.server.url);
  app.after(stop);
  const page = await app.open({ url, prepare: instantPlay() });
  await page.getByRole("button", { name: /^Play/ }).click();
  await waitForPhase(page, "turn");
  await waitUntilCached(page, "manifest.webmanifest");

  const total = responses.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`first load: ${total} bytes in ${responses.length} requests`);
  assert.ok(responses.some(({ path }) => path.endsWith(".wasm")));
  assert.deepEqual(responses.filter(({ path }) => path.includes("/optional/")), []);
  const uncompressed = responses.filter(({ encoding }) => encoding !== "br");
  assert.deepEqual(uncompressed, []);
  assert.ok(total <= FIRST_LOAD_LIMIT, `${total} bytes: ${JSON.stringify(responses)}`);
});
