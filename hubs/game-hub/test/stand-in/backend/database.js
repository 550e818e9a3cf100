// The hub's SQLite tables, as far as a game meets them. libsql has better-sqlite3's calls, and
// needs no compiler.
import Database from "libsql";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, state TEXT NOT NULL, seats TEXT NOT NULL, abandoned_at TEXT);
  CREATE TABLE IF NOT EXISTS moves (
    game_id TEXT, seq INTEGER, type TEXT, player_id TEXT NOT NULL, payload TEXT,
    PRIMARY KEY (game_id, seq));
  CREATE TABLE IF NOT EXISTS rematches (game_id TEXT PRIMARY KEY, agreed TEXT, new_game_id TEXT);`;

export function openDatabase(file = ":memory:") {
  const db = new Database(file);
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA busy_timeout = 5000;`);
  db.exec(SCHEMA);
  return db;
}
