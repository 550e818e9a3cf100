// The messages of the React parts. The Board's own come from its WebAssembly.
import type { Language } from "./settings.js";

const en = {
  loading: "Setting the table…",
  notDownloaded: "The dominoes table could not be downloaded.",
  tryAgain: "Try again",
  notDrawn: "The dominoes table cannot be drawn. Reloading may help.",
  unreadable:
    "This match cannot be opened. It is damaged, or was stored by a later release of Dominoes. Nothing in it has been changed: ask whoever runs the hub.",
  download: "Download the match, with the secret that dealt it",
  alone: (style: string, seats: number) =>
    `${style} is played in pairs. With ${seats} players, each plays alone.`,
  fewerTiles: (tiles: string) => `Each player gets ${tiles} tiles, so that the set goes round.`,

  fairPlay: "Fair play",
  changed:
    "The hub has changed this match’s commitment, so these are not the deals that it promised. Fair play has the first one.",
  commitment:
    "One secret fixes every deal of this match, and these 64 digits commit the hub to it.",
  keptSince: (moves: number) =>
    moves === 0
      ? "This browser has had them since before the first move."
      : `This browser first saw them after move ${moves}.`,
  notKept: "This browser refuses to store them, so they last only until the page is closed.",
  copy: "Copy",
  copied: "Copied.",
  selected: "Selected: copy it with your browser’s own Copy.",
  notYet: "When the match ends, you can see the secret and check it here.",
  check: "Check",
  notChecked: "The hub gave no record that can be read, so nothing was checked.",
  secret: "The secret",

  rules: "This table’s rules",
  settings: "Table settings",
  language: "Language",
  speed: "Speed",
  slow: "Slow",
  normal: "Normal",
  fast: "Fast",
  instant: "Instant",
  hints: "Hints",
  byStyle: "As suits the style",
  on: "On",
  off: "Off",
  talk: "Table talk",
  sound: "Sound",
  music: "Music",
  tilted: "Tilted table",
  colouredPips: "Coloured pips",
  colouredNines: "Always colour double-nine and Mauritian tiles",
  everyPlay: "Talk on every play",
  bigTiles: "Big tiles",
  numerals: "Numerals in place of pips",
};

export type Messages = typeof en;

const es: Messages = {
  loading: "Preparando la mesa…",
  notDownloaded: "No se pudo descargar la mesa de dominó.",
  tryAgain: "Reintentar",
  notDrawn: "No se puede dibujar la mesa de dominó. Prueba a recargar la página.",
  unreadable:
    "No se puede abrir esta partida. Está dañada, o la guardó una versión posterior del juego. No se ha cambiado nada: avisa a quien administra el sitio.",
  download: "Descargar la partida, con el secreto que la repartió",
  alone: (style, seats) =>
    `${style}: se juega en parejas. Con ${seats} jugadores, cada quien va por su cuenta.`,
  fewerTiles: (tiles) => `Cada jugador recibe ${tiles} fichas, para que alcancen.`,

  fairPlay: "Juego limpio",
  changed:
    "El servidor cambió la huella de esta partida, así que estos no son los repartos que prometió. La primera está en Juego limpio.",
  commitment:
    "Un solo secreto fija todos los repartos de esta partida, y estas 64 cifras comprometen al servidor con él.",
  keptSince: (moves) =>
    moves === 0
      ? "Este navegador las tiene desde antes de la primera jugada."
      : `Este navegador las vio por primera vez después de la jugada ${moves}.`,
  notKept: "Este navegador no deja guardarlas, así que duran solo hasta que cierres la página.",
  copy: "Copiar",
  copied: "Copiado.",
  selected: "Seleccionado: cópialo con la opción Copiar de tu navegador.",
  notYet: "Cuando termine la partida, aquí podrás ver el secreto y comprobarlo.",
  check: "Comprobar",
  notChecked: "El servidor no dio un registro que se pueda leer, así que no se comprobó nada.",
  secret: "El secreto",

  rules: "Las reglas de esta mesa",
  settings: "Ajustes de la mesa",
  language: "Idioma",
  speed: "Velocidad",
  slow: "Lenta",
  normal: "Normal",
  fast: "Rápida",
  instant: "Al instante",
  hints: "Ayudas",
  byStyle: "Según el estilo",
  on: "Sí",
  off: "No",
  talk: "Charla de mesa",
  sound: "Sonido",
  music: "Música",
  tilted: "Mesa inclinada",
  colouredPips: "Puntos de colores",
  colouredNines: "Colorear siempre el doble nueve y el mauriciano",
  everyPlay: "Charla en cada jugada",
  bigTiles: "Fichas grandes",
  numerals: "Cifras en vez de puntos",
};

export const MESSAGES: Record<Language, Messages> = { en, es };
