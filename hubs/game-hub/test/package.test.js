// The installed tarball, as the hub's build meets it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import client, { dominoesClient } from "game-hub-dominoes/client";
import dominoes from "game-hub-dominoes/module";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const require = createRequire(import.meta.url);

test("it has the seven exports and no dependencies", () => {
  const { exports, dependencies } = require("game-hub-dominoes/package.json");
  const paths = [
    "./engine",
    "./module",
    "./client",
    "./bot",
    "./trains/module",
    "./trains/client",
    "./package.json",
  ];
  assert.deepEqual([Object.keys(exports), dependencies], [paths, undefined]);
});

test("its source maps hold their sources", () => {
  const map = JSON.parse(readFileSync(`${require.resolve("game-hub-dominoes/module")}.map`));
  assert.match(map.sourcesContent[0], /settings: ModuleSettings/);
});

test("none of its code reads the environment", async () => {
  const { outputFiles } = await build({
    entryPoints: ["module", "engine", "bot", "client", "trains/module", "trains/client"].map(
      (path) => `game-hub-dominoes/${path}`,
    ),
    external: ["react", "@game-hub/ui-kit"],
    ...{ bundle: true, platform: "node", format: "esm", outdir: "out", write: false },
  });
  const readers = outputFiles.filter(({ text }) => /\.env\b|node:process/.test(text));
  assert.deepEqual([outputFiles.length, readers.map(({ path }) => path)], [6, []]);
});

test("the client and its Board import under plain Node", async () => {
  assert.equal(client, dominoesClient);
  assert.deepEqual([client.id, client.name], [dominoes.id, dominoes.name]);
  assert.equal(client.version, require("game-hub-dominoes/package.json").version);
  assert.equal(client.Board.$$typeof, Symbol.for("react.lazy"));
  assert.equal(client.Icon.$$typeof, Symbol.for("react.lazy"));
  const board = join(dirname(require.resolve("game-hub-dominoes/client")), "Board.js");
  assert.equal(typeof (await import(pathToFileURL(board))).default, "function");

  const state = dominoes.createGame({ id: "table", players: [{ name: "N" }, { name: "S" }] });
  const status = createElement(client.Status, { game: dominoes.viewFor(state, null) });
  assert.match(renderToStaticMarkup(status), />All Fives</);
});

test("the client adds under 3 KB to the hub's landing bundle", async () => {
  const { outputFiles } = await build({
    entryPoints: { landing: "game-hub-dominoes/client" },
    external: ["react", "@game-hub/ui-kit"],
    ...{ bundle: true, splitting: true, minify: true, format: "esm", outdir: "out", write: false },
  });
  const eager = (name) => {
    const { text } = outputFiles.find(({ path }) => path.endsWith(name));
    const imports = [...text.matchAll(/(?:from|import)"\.\/([^"]+)"/g)];
    return text + imports.map(([, chunk]) => eager(chunk)).join("");
  };
  const { length } = eager("landing.js");
  assert.ok(length < 3000, `${length} bytes`);
});

test("its types fit the hub's contract, strictly and under nodenext", () => {
  const tsc = [require.resolve("typescript/bin/tsc"), "--noEmit", "--strict", "--types", "react"];
  const options = ["--module", "nodenext", "--target", "es2022", "fixtures/host.ts"];
  const { status, stdout } = spawnSync(process.execPath, [...tsc, ...options], {
    encoding: "utf8",
  });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});
