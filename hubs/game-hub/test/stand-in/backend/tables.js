// One game type's stored games, sockets and bots, and the context that its module is lent.
import { randomUUID } from "node:crypto";

export class Refusal extends Error {
  constructor(status, code, message = code) {
    super(message);
    Object.assign(this, { status, code });
  }
}

export class Tables {
  #rows = new Map();

  /** `stored` is what an earlier process left: each game's `state`, `bots` and `abandoned`. */
  constructor(module, rng, stored = []) {
    for (const { state, ...row } of stored) {
      this.#rows.set(state.id, { ...row, state: JSON.stringify(state), sockets: new Map() });
    }
    this.module = module;
    this.context = {
      rng,
      games: { get: (id) => this.#read(id), update: (state) => this.save(state) },
      botSeats: {
        listForGame: (id) => Object.keys(this.row(id).bots),
        difficultiesForGame: (id) => this.row(id).bots,
      },
      pushGame: (id, state) => this.push(id, state),
    };
    this.context.bots = module.createBotDriver(this.context);
  }

  row(id) {
    const row = this.#rows.get(id);
    if (!row) throw new Refusal(404, "GAME_NOT_FOUND");
    return row;
  }

  load(id) {
    return JSON.parse(this.row(id).state);
  }

  #read(id) {
    return this.#rows.has(id) ? this.load(id) : undefined;
  }

  summaries() {
    return [...this.#rows.keys()].map((id) => this.module.summarize(this.load(id)));
  }

  /** Like the hub, it leaves the count of seats for the module to check. */
  create(seats, picked = {}) {
    const { colors, tableOptions } = this.module;
    const state = this.module.createGame({
      id: randomUUID(),
      players: seats.map(({ name }, seat) => ({ name, color: colors[seat] })),
      rng: this.context.rng,
      options: resolveOptions(tableOptions, picked),
    });
    const { id } = this.module.summarize(state);
    const levels = seats.map((seat, index) => [`p${index + 1}`, seat.bot && levelOf(seat)]);
    const bots = Object.fromEntries(levels.filter(([, level]) => level));
    this.#rows.set(id, { seats, bots, sockets: new Map() });
    this.save(state);
    this.tick(id);
    return id;
  }

  save(state) {
    const row = this.row(this.module.summarize(state).id);
    row.state = JSON.stringify(state);
    row.moves = this.module.movesOf(state);
  }

  /** The hub swallows a driver's throw. Here it fails the request, so that tests see it. */
  tick(id) {
    if (!this.row(id).abandoned) this.context.bots.tick(id);
  }

  /** `viewer` is the query's text. With none, the reply follows the seat on turn. */
  payload(id, viewer, state = this.load(id)) {
    const { players, activePlayerId } = this.module.summarize(state);
    const seats = viewer === undefined ? activePlayerId : viewer.split(",").filter(Boolean);
    return {
      game: this.module.viewFor(state, seats),
      gameType: this.module.id,
      bots: Object.keys(this.row(id).bots),
      colors: Object.fromEntries(players.map(({ id }, seat) => [id, this.module.colors[seat]])),
      players,
      activePlayerId,
    };
  }

  push(id, state) {
    for (const [socket, viewer] of this.row(id).sockets) {
      socket.send(JSON.stringify({ type: "state", ...this.payload(id, viewer, state) }));
    }
  }
}

function levelOf(seat) {
  return seat.difficulty ?? "normal";
}

function resolveOptions(specs, picked) {
  for (const [id, value] of Object.entries(picked)) {
    const choices = specs.find((spec) => spec.id === id)?.choices ?? [];
    if (!choices.some((choice) => choice.value === value)) {
      throw new Refusal(400, "INVALID_TABLE_OPTION");
    }
  }
  return Object.fromEntries(specs.map(({ id, ...spec }) => [id, picked[id] ?? spec.default]));
}
