// Answers the protocol's requests, for any framework.
import { createHash } from "node:crypto";
import { Chance, seeded } from "./chance.mjs";
import { isEmpty, select } from "./declaration.mjs";
import { UserError } from "./user-error.mjs";

/** @import { Declaration, Draw, Framework, Move, Match } from "./types.js" */
/** @typedef {{ seat: string, move: Move, legal?: Move[] }} PlayedMove */

const SPECTATOR = "spectator";

/**
 * Writes a move with its keys sorted, since the scanner may send them back in another order.
 * @param {Move} move
 * @returns {string}
 */
function canonicalJson(move) {
  return JSON.stringify(move, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

/**
 * The kind of a move, which the other seats see even if the move is secret.
 * @param {Move} move
 * @returns {unknown}
 */
function kindOf(move) {
  return move?.move ?? move?.event ?? move?.type ?? null;
}

export class Adapter {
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
   * @param {(match: Match) => void} [onStep] Is called with the match at each step.
   * @returns {Promise<{ chance: Draw[], moves: PlayedMove[] }>}
   */
  async play({ seed, most }, onStep) {
    const chance = new Chance([], seeded(`chance ${seed}`));
    const random = seeded(`moves ${seed}`);
    const match = chance.runOnTape(() => this.framework.start(chance));
    const moves = [];
    for (onStep?.(match); match.active().length > 0 && moves.length < most; onStep?.(match)) {
      moves.push(await this.#moveAtRandom(match, chance, random));
    }
    return { chance: chance.tape, moves };
  }

  /**
   * @param {Match} match
   * @param {Chance} chance
   * @param {() => number} random
   * @returns {Promise<PlayedMove>}
   */
  async #moveAtRandom(match, chance, random) {
    for (const seat of match.active()) {
      const legal = this.#legal(match, seat);
      // A game may list moves that it then refuses.
      for (const untried = [...legal]; untried.length > 0;) {
        const move =
          this.declared?.choose?.(match.state(), untried, random) ??
          untried[Math.floor(random() * untried.length)];
        if (!untried.includes(move))
          throw new UserError("`choose` must give one of the moves it is given");
        const played = { seat, move, ...(this.#isSecret(match, move) && { legal }) };
        const rollBack = chance.checkpoint();
        if (await chance.runOnTape(() => match.apply(seat, move))) return played;
        rollBack();
        untried.splice(untried.indexOf(move), 1);
      }
    }
    throw new UserError(
      `the match has not ended, and seat ${match.active().join(", ")} has no move that the game accepts. List them with \`moves\` in the declaration`,
    );
  }

  /**
   * @param {{ chance: Draw[], moves: PlayedMove[], viewer: string, expect: string[] | null,
   *   read: number[] | null, edit?: { step: number, seed: number } }} request
   * @returns {Promise<object>}
   */
  async run({ chance: tape, moves, viewer: name, expect, read, edit }) {
    const viewer = name === SPECTATOR ? null : name;
    const chance = new Chance(tape);
    const match = chance.runOnTape(() => this.framework.start(chance));
    const steps = [];
    /** What the viewer saw of the last move. @type {unknown} */
    let seen = null;
    /** The legal moves in place of the last one tried, if it was secret. @type {Move[]} */
    let alternatives = [];
    for (let step = 0; !chance.hasMismatch; step++) {
      if (edit?.step === step) {
        const twin = this.declared?.twin?.(
          structuredClone(match.state()),
          viewer,
          seeded(edit.seed),
        );
        if (!twin) break;
        match.replace(twin);
      }
      if (step >= (edit?.step ?? 0)) {
        const know = this.#know(match, viewer, seen);
        if (expect && know !== expect[step]) break;
        const sent = !read || read.includes(step) ? toJsonTexts(await match.sent(viewer)) : null;
        steps.push({
          know,
          hidden: this.#hidden(match, viewer),
          phase: this.#phase(match, viewer),
          sent,
        });
      }
      alternatives = [];
      if (step === moves.length || !match.active().includes(moves[step].seat)) break;
      const { seat, move: wanted } = moves[step];
      const legal = this.#legal(match, seat);
      const wantedJson = canonicalJson(wanted);
      const isUnseen = seat !== viewer && this.#isSecret(match, wanted);
      if (isUnseen) alternatives = legal;
      const move = legal.find((candidate) => canonicalJson(candidate) === wantedJson);
      if (move === undefined || !(await chance.runOnTape(() => match.apply(seat, move)))) break;
      seen = isUnseen ? kindOf(move) : wantedJson;
    }
    return { steps, legal: alternatives };
  }

  /**
   * @param {Match} match
   * @param {string} seat
   * @returns {Move[]}
   */
  #legal(match, seat) {
    return this.declared?.moves?.(match.state(), seat) ?? match.legal(seat);
  }

  /**
   * With no declaration, any move may be secret, and only the view says what is seen of it.
   * @param {Match} match
   * @param {Move} move
   * @returns {boolean}
   */
  #isSecret(match, move) {
    if (!this.declared) return true;
    const { secret = [] } = this.declared;
    return Array.isArray(secret)
      ? secret.includes(String(kindOf(move)))
      : secret(match.state(), move);
  }

  /**
   * @param {Match} match
   * @param {string | null} viewer
   * @param {unknown} seen What the viewer saw of the last move.
   * @returns {string}
   */
  #know(match, viewer, seen) {
    const { know = () => match.view(viewer) } = this.declared ?? {};
    const known = Array.isArray(know)
      ? know.map((path) => select(match.state(), path, this.framework.seats, viewer))
      : know(match.state(), viewer);
    const all = JSON.stringify([match.active(), match.publicState(), seen, known]);
    return createHash("sha256").update(all).digest("base64");
  }

  /**
   * @param {Match} match
   * @param {string | null} viewer
   * @returns {Record<string, string>}
   */
  #hidden(match, viewer) {
    const { hidden = (/** @type {unknown} */ state) => ({ state }) } = this.declared ?? {};
    const zones = Array.isArray(hidden)
      ? hidden.map((path) => [path, select(match.state(), path, this.framework.seats, viewer)])
      : Object.entries(hidden(match.state(), viewer));
    const all = [...zones, ...Object.entries(match.hidden())];
    return toJsonTexts(Object.fromEntries(all.filter(([, contents]) => !isEmpty(contents))));
  }

  /**
   * @param {Match} match
   * @param {string | null} viewer
   * @returns {string}
   */
  #phase(match, viewer) {
    const { phase = () => match.phase() } = this.declared ?? {};
    const state = match.state();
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
function toJsonTexts(values) {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([name, value]) => [name, JSON.stringify(value)]));
}
