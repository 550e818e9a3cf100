// The protocol's requests, for any framework.
import { createHash } from "node:crypto";
import { Chance, seeded } from "./chance.mjs";
import { isEmpty, select } from "./declaration.mjs";
import { Refusal } from "./refusal.mjs";

/** @import { Declaration, Draw, Framework, Move, Table } from "./types.js" */
/** @typedef {{ seat: string, move: Move, legal?: Move[] }} Made */

const SPECTATOR = "spectator";

/**
 * The same text for the same move, though the scan sorts its keys.
 * @param {Move} move
 * @returns {string}
 */
function spell(move) {
  return JSON.stringify(move, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

/**
 * What kind of move it is, which the others see even of a secret one.
 * @param {Move} move
 * @returns {unknown}
 */
function kindOf(move) {
  return move?.move ?? move?.event ?? move?.type ?? null;
}

export class Audit {
  /**
   * @param {Framework} framework
   * @param {Declaration | undefined} declared
   */
  constructor(framework, declared) {
    this.framework = framework;
    this.declared = declared;
  }

  /** @returns {object} */
  hello() {
    const { name, seats, limits } = this.framework;
    const { hidden, phases, ignore, twin, effort, draft } = this.declared ?? {};
    return {
      ...{ protocol: 1, game: name, viewers: [...seats, SPECTATOR], limits },
      ...{ declared: Boolean(this.declared) && !draft, phases, ignore, effort },
      zones: Array.isArray(hidden) ? hidden : [],
      edits: Boolean(twin),
    };
  }

  /**
   * @param {{ seed: number, most: number }} request
   * @param {(table: Table) => void} [watch] Is shown each step.
   * @returns {Promise<{ chance: Draw[], moves: Made[] }>}
   */
  async play({ seed, most }, watch) {
    const chance = new Chance([], seeded(`chance ${seed}`));
    const random = seeded(`moves ${seed}`);
    const table = chance.feed(() => this.framework.start(chance));
    const moves = [];
    for (watch?.(table); table.active().length > 0 && moves.length < most; watch?.(table)) {
      moves.push(await this.#moveAtRandom(table, chance, random));
    }
    return { chance: chance.tape, moves };
  }

  /**
   * @param {Table} table
   * @param {Chance} chance
   * @param {() => number} random
   * @returns {Promise<Made>}
   */
  async #moveAtRandom(table, chance, random) {
    for (const seat of table.active()) {
      const legal = this.#legal(table, seat);
      // A game may list moves that it then refuses.
      for (const untried = [...legal]; untried.length > 0;) {
        const move =
          this.declared?.choose?.(table.state(), untried, random) ??
          untried[Math.floor(random() * untried.length)];
        if (!untried.includes(move))
          throw new Refusal("`choose` must give one of the moves it is given");
        const made = { seat, move, ...(this.#isSecret(table, move) && { legal }) };
        const forget = chance.mark();
        if (await chance.feed(() => table.apply(seat, move))) return made;
        forget();
        untried.splice(untried.indexOf(move), 1);
      }
    }
    throw new Refusal(
      `the match has not ended, and seat ${table.active().join(", ")} has no move that the game accepts. List them with \`moves\` in the declaration`,
    );
  }

  /**
   * @param {{ chance: Draw[], moves: Made[], viewer: string, expect: string[] | null,
   *   read: number[] | null, edit?: { step: number, seed: number } }} request
   * @returns {Promise<object>}
   */
  async run({ chance: tape, moves, viewer: name, expect, read, edit }) {
    const viewer = name === SPECTATOR ? null : name;
    const chance = new Chance(tape);
    const table = chance.feed(() => this.framework.start(chance));
    const steps = [];
    let [seen, others] = [/** @type {unknown} */ (null), /** @type {Move[]} */ ([])];
    for (let step = 0; !chance.isLost; step++) {
      if (edit?.step === step) {
        const twin = this.declared?.twin?.(
          structuredClone(table.state()),
          viewer,
          seeded(edit.seed),
        );
        if (!twin) break;
        table.replace(twin);
      }
      if (step >= (edit?.step ?? 0)) {
        const know = this.#know(table, viewer, seen);
        if (expect && know !== expect[step]) break;
        const sent = !read || read.includes(step) ? texts(await table.sent(viewer)) : null;
        steps.push({
          know,
          hidden: this.#hidden(table, viewer),
          phase: this.#phase(table, viewer),
          sent,
        });
      }
      others = [];
      if (step === moves.length || !table.active().includes(moves[step].seat)) break;
      const { seat, move: wanted } = moves[step];
      const [legal, spelling] = [this.#legal(table, seat), spell(wanted)];
      const isUnseen = seat !== viewer && this.#isSecret(table, wanted);
      if (isUnseen) others = legal;
      const move = legal.find((it) => spell(it) === spelling);
      if (move === undefined || !(await chance.feed(() => table.apply(seat, move)))) break;
      seen = isUnseen ? kindOf(move) : spelling;
    }
    return { steps, legal: others };
  }

  /**
   * @param {Table} table
   * @param {string} seat
   * @returns {Move[]}
   */
  #legal(table, seat) {
    return this.declared?.moves?.(table.state(), seat) ?? table.legal(seat);
  }

  /**
   * With no declaration any move may be: only the view says what is seen of it.
   * @param {Table} table
   * @param {Move} move
   * @returns {boolean}
   */
  #isSecret(table, move) {
    if (!this.declared) return true;
    const { secret = [] } = this.declared;
    return Array.isArray(secret)
      ? secret.includes(String(kindOf(move)))
      : secret(table.state(), move);
  }

  /**
   * @param {Table} table
   * @param {string | null} viewer
   * @param {unknown} seen What the viewer saw of the last move.
   * @returns {string}
   */
  #know(table, viewer, seen) {
    const { know = () => table.view(viewer) } = this.declared ?? {};
    const known = Array.isArray(know)
      ? know.map((path) => select(table.state(), path, this.framework.seats, viewer))
      : know(table.state(), viewer);
    const all = JSON.stringify([table.active(), table.open(), seen, known]);
    return createHash("sha256").update(all).digest("base64");
  }

  /**
   * @param {Table} table
   * @param {string | null} viewer
   * @returns {Record<string, string>}
   */
  #hidden(table, viewer) {
    const { hidden = (/** @type {unknown} */ state) => ({ state }) } = this.declared ?? {};
    const zones = Array.isArray(hidden)
      ? hidden.map((path) => [path, select(table.state(), path, this.framework.seats, viewer)])
      : Object.entries(hidden(table.state(), viewer));
    const all = [...zones, ...Object.entries(table.hidden())];
    return texts(Object.fromEntries(all.filter(([, held]) => !isEmpty(held))));
  }

  /**
   * @param {Table} table
   * @param {string | null} viewer
   * @returns {string}
   */
  #phase(table, viewer) {
    const { phase = () => table.phase() } = this.declared ?? {};
    const state = table.state();
    return String(
      typeof phase === "string"
        ? select(state, phase, this.framework.seats, viewer)
        : phase(state, viewer),
    );
  }
}

/**
 * @param {Record<string, unknown>} values
 * @returns {Record<string, string>}
 */
function texts(values) {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([name, value]) => [name, JSON.stringify(value)]));
}
