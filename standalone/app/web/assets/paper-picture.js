// Draws the score paper that is on the screen as a picture, and shares or saves it.

const WIDTH = 900;
const MARGIN = 50;
const HEADER_HEIGHT = 430;
const ROW_HEIGHT = 62;
/** Phones refuse a taller canvas. A longer paper shows its latest rows. */
const MAX_ROWS = 55;
const BACKGROUND = "#f8f1de";
const TEXT = "#2a2118";
const FAINT_TEXT = "#5c5040";
const ROW_LINE = "#d3c5a0";
const RED = "#9c2a1c";

/** @param {Element | null | undefined} element */
const textOf = (element) => element?.textContent?.trim() ?? "";

/** @param {Element} paper */
function draw(paper) {
  const totals = [...paper.querySelectorAll(".score-totals p")];
  const rows = [...paper.querySelectorAll("tbody tr")].slice(-MAX_ROWS);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEADER_HEIGHT + rows.length * ROW_HEIGHT + MARGIN });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(colour: string, y: number, height: number, margin?: number) => void} */
  const fillBand = (colour, y, height, margin = MARGIN) => {
    context.fillStyle = colour;
    context.fillRect(margin, y, WIDTH - 2 * margin, height);
  };
  /** @type {(text: string, size: number, colour: string, x: number, y: number, maxWidth: number) => void} */
  const write = (text, size, colour, x, y, maxWidth) => {
    Object.assign(context, { font: `700 ${size}px "Dominoes Noto", system-ui, sans-serif`, fillStyle: colour, textAlign: "center" });
    context.fillText(text, x, y, maxWidth);
  };
  const contentWidth = WIDTH - 2 * MARGIN;
  const column = (contentWidth - 2 * MARGIN) / totals.length;
  const middle = (/** @type {number} */ side) => 2 * MARGIN + (side + 0.5) * column;

  fillBand(BACKGROUND, 0, canvas.height, 0);
  write(textOf(document.querySelector("h1")), 44, TEXT, WIDTH / 2, 80, contentWidth);
  fillBand(RED, 105, 3);
  totals.forEach((total, side) => {
    const colour = total.getAttribute("data-won") === "true" ? RED : TEXT;
    write(textOf(total.querySelector("span")), 36, colour, middle(side), 175, column - 16);
    write(textOf(total.querySelector("strong")), totals.length > 2 ? 96 : 140, colour, middle(side), 310, column - 16);
  });
  write(textOf(paper.querySelector(".score-state")), 34, FAINT_TEXT, WIDTH / 2, 390, contentWidth);
  rows.forEach((row, index) => {
    const [heading, ...cells] = row.children;
    const y = HEADER_HEIGHT + index * ROW_HEIGHT;
    fillBand(ROW_LINE, y, 2);
    write(textOf(heading), 26, FAINT_TEXT, 1.8 * MARGIN, y + 42, 2 * MARGIN);
    cells.forEach((cell, side) => write(textOf(cell), 38, row.className ? RED : TEXT, middle(side), y + 45, column));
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
