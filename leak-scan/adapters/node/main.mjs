// The adapter for Node: one JSON reply to each JSON line.
import { createInterface } from "node:readline";
import { Audit } from "./audit.mjs";
import * as boardgameIo from "./boardgame-io.mjs";
import { Chance } from "./chance.mjs";
import { loadDeclaration } from "./declaration.mjs";
import { draft } from "./draft.mjs";
import * as gameHub from "./game-hub.mjs";
import { Refusal } from "./refusal.mjs";

/**
 * @param {import("./types.js").Settings} settings
 * @param {import("./types.js").Import} fromUser Imports as from the user's directory.
 * @returns {Promise<void>}
 */
export async function main(settings, fromUser) {
  // Whatever the game prints must not be taken for a reply.
  const reply = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  Chance.takeOverRandomness();

  async function open() {
    const declared =
      settings.declare === null ? undefined : await loadDeclaration(settings.declare);
    const framework = settings.framework === "game-hub" ? gameHub : boardgameIo;
    return new Audit(await framework.open(settings, declared, fromUser), declared);
  }

  /** @type {Audit | undefined} */
  let audit;
  for await (const line of createInterface({ input: process.stdin })) {
    let answer;
    try {
      const request = JSON.parse(line);
      audit ??= await open();
      if (request.op === "hello") answer = audit.hello();
      else if (request.op === "play") answer = await audit.play(request);
      else if (request.op === "run") answer = await audit.run(request);
      else answer = await draft(audit);
    } catch (error) {
      const stack = error instanceof Error ? error.stack : String(error);
      answer = {
        error:
          error instanceof Refusal ? error.message : `the game or its declaration threw ${stack}`,
      };
    }
    reply(`${JSON.stringify(answer)}\n`);
  }
}
