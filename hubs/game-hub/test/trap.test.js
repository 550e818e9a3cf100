// No input is known to make the WebAssembly trap, so this file stands between it and the package.
import assert from "node:assert/strict";
import { test } from "node:test";

test("a trap gives one unreadable view, and the next call has a fresh instance", async (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const { Instance } = WebAssembly;
  let instances = 0;
  WebAssembly.Instance = class extends Instance {
    #broken = instances++ === 0;

    get exports() {
      const viewFor = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
      return this.#broken ? { ...super.exports, viewFor } : super.exports;
    }
  };
  const { default: dominoes } = await import("game-hub-dominoes/module");
  const state = dominoes.createGame({ id: "table", players: [{ name: "N" }, { name: "S" }] });

  assert.equal(dominoes.viewFor(state, "p1").status, "unreadable");
  assert.match(logged.mock.calls[0].arguments[0], /unreachable/);
  assert.equal(dominoes.viewFor(state, "p1").players[0].hand.length, 9);
  assert.equal(instances, 2);
});
