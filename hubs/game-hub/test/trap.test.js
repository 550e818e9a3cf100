// No input is known to make the WebAssembly trap, so this file stands between it and the package.
import assert from "node:assert/strict";
import { test } from "node:test";

test("a trap is the hub's 500, and the next call has a fresh instance", async () => {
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

  const isTrap = (error) => error instanceof WebAssembly.RuntimeError && !dominoes.mapError(error);
  assert.throws(() => dominoes.viewFor(state, "p1"), isTrap);
  assert.equal(dominoes.viewFor(state, "p1").players[0].hand.length, 9);
  assert.equal(instances, 2);
});
