// The adapter for Node: one JSON reply to each JSON line.
import { createInterface } from "node:readline";
import { Adapter } from "./adapter.mjs";
import * as boardgameIo from "./boardgame-io.mjs";
import { Chance } from "./chance.mjs";
import { loadDeclaration } from "./declaration.mjs";
import { draft } from "./draft.mjs";
import * as gameHub from "./game-hub.mjs";
import { UserError } from "./user-error.mjs";

/**
 * @param {import("./types.js").Settings} settings
 * @param {import("./types.js").Import} importFromUser Imports as from the user's directory.
 * @returns {Promise<void>}
 */
export async function main(settings, importFromUser) {
  // Whatever the game prints must not be taken for a reply.
  const reply = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  Chance.takeOverRandomness();

  async function open() {
    const declared =
      settings.declare === null ? undefined : await loadDeclaration(settings.declare);
    const framework = settings.framework === "game-hub" ? gameHub : boardgameIo;
    return new Adapter(await framework.open(settings, declared, importFromUser), declared);
  }

  /** @type {Adapter | undefined} */
  let adapter;
  for await (const line of createInterface({ input: process.stdin })) {
    let answer;
    try {
      const request = JSON.parse(line);
      adapter ??= await open();
      if (request.op === "hello") answer = adapter.hello();
      else if (request.op === "play") answer = await adapter.play(request);
      else if (request.op === "run") answer = await adapter.run(request);
      else answer = await draft(adapter);
    } catch (error) {
      const stack = error instanceof Error ? error.stack : String(error);
      answer = {
        error:
          error instanceof UserError ? error.message : `the game or its declaration threw ${stack}`,
      };
    }
    reply(`${JSON.stringify(answer)}\n`);
  }
}
