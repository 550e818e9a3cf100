// One game type's stored games and bots, and the context that its module is lent.
import { randomUUID } from "node:crypto";
import { Sockets } from "./sockets.js";

export class Refusal extends Error {
  constructor(status, code, message = code) {
    super(message);
    Object.assign(this, { status, code });
  }
}

export class Tables {
  sockets = new Sockets();

  constructor(module, rng, db) {
    Object.assign(this, { module, db });
    this.context = {
      db,
      rng,
      games: {
        get: (id) => (this.#find(id) ? this.load(id) : undefined),
        update: (state) => this.save(state),
      },
      botSeats: {
        listForGame: (id) => Object.keys(this.bots(id)),
        difficultiesForGame: (id) => this.bots(id),
      },
      pushGame: (id, state) => this.push(id, state),
    };
    this.context.bots = module.createBotDriver(this.context);
  }

  #find(id) {
    return this.db.prepare("SELECT * FROM games WHERE id = ?").get(id);
  }

  row(id) {
    const row = this.#find(id);
    if (!row) throw new Refusal(404, "GAME_NOT_FOUND");
    return { state: row.state, seats: JSON.parse(row.seats), abandoned: row.abandoned_at !== null };
  }

  load(id) {
    return JSON.parse(this.row(id).state);
  }

  bots(id) {
    const seats = this.#find(id) ? this.row(id).seats : [];
    const levels = seats.map(({ bot, difficulty = "normal" }, seat) => [
      `p${seat + 1}`,
      bot && difficulty,
    ]);
    return Object.fromEntries(levels.filter(([, level]) => level));
  }

  summaries() {
    const rows = this.db.prepare("SELECT state FROM games WHERE abandoned_at IS NULL").all();
    return rows.map(({ state }) => this.module.summarize(JSON.parse(state)));
  }

  /** Like the hub, it leaves the count of seats for the module to check. */
  create(picks, options) {
    const seats = withColours(picks, this.module.colors);
    const state = this.module.createGame({
      id: randomUUID(),
      players: seats.map(({ name, color }) => ({ name, color })),
      rng: this.context.rng,
      options: this.resolveOptions(options),
    });
    const { id } = this.module.summarize(state);
    this.db.prepare("INSERT INTO games VALUES (?, '', ?, NULL)").run(id, JSON.stringify(seats));
    this.save(state);
    this.tick(id);
    return id;
  }

  /** Fills in every default. It checks each option alone, and none against the seats. */
  resolveOptions(picked = {}) {
    const specs = this.module.tableOptions;
    for (const [id, value] of Object.entries(picked)) {
      const choices = specs.find((spec) => spec.id === id)?.choices ?? [];
      if (!choices.some((choice) => choice.value === value)) {
        throw new Refusal(400, "INVALID_TABLE_OPTION");
      }
    }
    return Object.fromEntries(specs.map(({ id, ...spec }) => [id, picked[id] ?? spec.default]));
  }

  /** Every save offers the whole log, and a move that is stored is never replaced. */
  save(state) {
    const { id } = this.module.summarize(state);
    const insert = this.db.prepare("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?, ?)");
    this.db.transaction(() => {
      this.db.prepare("UPDATE games SET state = ? WHERE id = ?").run(JSON.stringify(state), id);
      for (const { seq, type, playerId, payload } of this.module.movesOf(state)) {
        insert.run(id, seq, type, playerId, JSON.stringify(payload ?? null));
      }
    })();
  }

  abandon(id) {
    this.row(id);
    this.db.prepare("UPDATE games SET abandoned_at = datetime() WHERE id = ?").run(id);
    this.sockets.broadcast(id, () => ({ type: "abandoned", gameId: id }));
  }

  /** The hub swallows a driver's throw. Here it fails the request, so that tests see it. */
  tick(id) {
    if (!this.row(id).abandoned) this.context.bots.tick(id);
  }

  /** `viewer` is the query's text. With none, the reply follows the seat on turn. */
  payload(id, viewer, state = this.load(id)) {
    const { players, activePlayerId } = this.module.summarize(state);
    const seats = viewer === undefined ? activePlayerId : viewer.split(",").filter(Boolean);
    const colors = this.row(id).seats.map(({ color }, seat) => [`p${seat + 1}`, color]);
    return {
      game: this.module.viewFor(state, seats),
      gameType: this.module.id,
      bots: Object.keys(this.bots(id)),
      colors: Object.fromEntries(colors),
      players,
      activePlayerId,
    };
  }

  push(id, state) {
    this.sockets.broadcast(id, (viewer) => ({ type: "state", ...this.payload(id, viewer, state) }));
  }
}

/** A seat that picked no colour gets the first that is free. */
function withColours(seats, palette) {
  const free = palette.filter((color) => !seats.some((seat) => seat.color === color));
  return seats.map((seat) => ({ ...seat, color: seat.color ?? free.shift() }));
}
