// Draws the score paper that is on the screen as a picture, and shares or saves it.

const LEAST_WIDTH = 900;
const LEAST_COLUMN = 170;
const MARGIN = 50;
const HEADER_HEIGHT = 430;
const ROW_HEIGHT = 62;
const DETAIL_LINE_HEIGHT = 38;
/** Phones refuse a taller canvas. A longer paper shows its latest rows. */
const MAX_ROWS = 55;
const BACKGROUND = "#f8f1de";
const TEXT = "#2a2118";
const FAINT_TEXT = "#5c5040";
const ROW_LINE = "#d3c5a0";
const RED = "#9c2a1c";

/** @param {Element | null | undefined} element */
const textOf = (element) => element?.textContent?.trim() ?? "";

/** A cell's own figure, without the running total or the tile under it. @param {Element} cell */
const figureOf = (cell) => [...cell.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : [])).join("");

const font = (/** @type {number} */ size) => `700 ${size}px "Dominoes Noto", system-ui, sans-serif`;

/**
 * The ledger's rows. On a narrow screen the players are split into several tables, which are joined again here.
 * @param {Element} paper
 */
function rowsOf(paper) {
  const tables = [...paper.querySelectorAll("tbody")];
  return [...(tables[0]?.rows ?? [])].map((row, index) => ({
    heading: figureOf(row.cells[0]),
    engine: row.querySelector("[data-engine]")?.getAttribute("data-engine"),
    figures: tables.flatMap((table) => [...table.rows[index].querySelectorAll("td")].map(figureOf)),
    colour: row.className ? RED : TEXT,
  }));
}

/** @param {Element} paper */
function draw(paper) {
  const totals = [...paper.querySelectorAll(".score-totals p")];
  const names = totals.map((total) => textOf(total.querySelector("span")));
  const rows = rowsOf(paper).slice(-MAX_ROWS);
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** Breaks text between its words. @type {(text: string, size: number, maxWidth: number) => string[]} */
  const wrap = (text, size, maxWidth) => {
    context.font = font(size);
    return text.split(" ").reduce((/** @type {string[]} */ lines, word) => {
      const longer = `${lines.at(-1)} ${word}`;
      return lines.length > 0 && context.measureText(longer).width <= maxWidth ? [...lines.slice(0, -1), longer] : [...lines, word];
    }, []);
  };
  const left = rows[0]?.engine ? 4 * MARGIN : 2 * MARGIN;
  const width = Math.max(LEAST_WIDTH, left + totals.length * LEAST_COLUMN + 2 * MARGIN);
  const contentWidth = width - 2 * MARGIN;
  const detail = textOf(paper.querySelector(".score-detail"));
  const detailLines = detail ? wrap(detail, 28, contentWidth) : [];
  const top = HEADER_HEIGHT + detailLines.length * DETAIL_LINE_HEIGHT;
  Object.assign(canvas, { width, height: top + rows.length * ROW_HEIGHT + MARGIN });
  /** @type {(colour: string, y: number, height: number, margin?: number) => void} */
  const fillBand = (colour, y, height, margin = MARGIN) => {
    context.fillStyle = colour;
    context.fillRect(margin, y, width - 2 * margin, height);
  };
  /** @type {(text: string, size: number, colour: string, x: number, y: number, maxWidth: number) => void} */
  const write = (text, size, colour, x, y, maxWidth) => {
    Object.assign(context, { font: font(size), fillStyle: colour, textAlign: "center" });
    context.fillText(text, x, y, maxWidth);
  };
  /** If any name is too wide, each takes up to three smaller lines. @type {(name: string, colour: string, x: number) => void} */
  const writeName = (name, colour, x) => {
    context.font = font(36);
    if (names.every((other) => context.measureText(other).width <= column - 16)) return write(name, 36, colour, x, 175, column);
    const [first, second, ...rest] = wrap(name, 26, column - 16);
    const lines = [first, second, rest.join(" ")].filter(Boolean);
    lines.forEach((line, index) => write(line, 26, colour, x, 185 + 30 * index - 15 * lines.length, column - 16));
  };
  /** @type {(number: string, y: number) => void} */
  const drawDouble = (number, y) => {
    Object.assign(context, { strokeStyle: FAINT_TEXT, lineWidth: 2 });
    for (const x of [left - 92, left - 48]) {
      context.strokeRect(x, y + 10, 44, 44);
      write(number, 26, TEXT, x + 22, y + 42, 40);
    }
  };
  const column = (width - left - 2 * MARGIN) / totals.length;
  const middle = (/** @type {number} */ side) => left + (side + 0.5) * column;

  fillBand(BACKGROUND, 0, canvas.height, 0);
  write(textOf(document.querySelector("h1")), 44, TEXT, width / 2, 80, contentWidth);
  fillBand(RED, 105, 3);
  totals.forEach((total, side) => {
    const colour = total.getAttribute("data-won") === "true" ? RED : TEXT;
    writeName(names[side], colour, middle(side));
    write(textOf(total.querySelector("strong")), totals.length > 4 ? 64 : totals.length > 2 ? 96 : 140, colour, middle(side), 310, column - 16);
  });
  write(textOf(paper.querySelector(".score-state")), 34, FAINT_TEXT, width / 2, 390, contentWidth);
  detailLines.forEach((line, index) => write(line, 28, FAINT_TEXT, width / 2, 390 + (index + 1) * DETAIL_LINE_HEIGHT, contentWidth));
  rows.forEach(({ heading, engine, figures, colour }, index) => {
    const y = top + index * ROW_HEIGHT;
    fillBand(ROW_LINE, y, 2);
    write(heading, 26, FAINT_TEXT, (engine ? 1.4 : 1.8) * MARGIN, y + 42, 2 * MARGIN);
    if (engine) drawDouble(engine, y);
    figures.forEach((figure, side) => write(figure, 38, colour, middle(side), y + 45, column));
  });
  return canvas;
}

/** @param {Blob | null} picture */
async function share(picture) {
  if (!picture) return;
  const file = new File([picture], "dominoes-score.png", { type: picture.type });
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // Unless the player changed their mind, this browser cannot share files.
    if (error instanceof DOMException && error.name === "AbortError") return;
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  }
}

addEventListener("dominoes-paper", () => {
  const paper = document.querySelector(".score-paper");
  if (paper) draw(paper).toBlob(share);
});
