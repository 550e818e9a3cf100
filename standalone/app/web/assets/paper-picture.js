// Draws the score paper that is on the screen as a picture, and shares or saves it.

const WIDTH = 900;
const MARGIN = 50;
const HEAD = 430;
const ROW = 62;
/** Phones refuse a taller canvas. A longer paper shows its latest rows. */
const MOST_ROWS = 55;
const [PAPER, INK, PENCIL, RULE, RED] = ["#f8f1de", "#2a2118", "#5c5040", "#d3c5a0", "#9c2a1c"];

/** @param {Element | null | undefined} element */
const words = (element) => element?.textContent?.trim() ?? "";

/** @param {Element} paper */
function draw(paper) {
  const totals = [...paper.querySelectorAll(".score-totals p")];
  const rows = [...paper.querySelectorAll("tbody tr")].slice(-MOST_ROWS);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEAD + rows.length * ROW + MARGIN });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(colour: string, y: number, height: number, margin?: number) => void} */
  const band = (colour, y, height, margin = MARGIN) => {
    pen.fillStyle = colour;
    pen.fillRect(margin, y, WIDTH - 2 * margin, height);
  };
  /** @type {(text: string, size: number, colour: string, x: number, y: number, room: number) => void} */
  const write = (text, size, colour, x, y, room) => {
    Object.assign(pen, { font: `700 ${size}px "Dominoes Noto", system-ui, sans-serif`, fillStyle: colour, textAlign: "center" });
    pen.fillText(text, x, y, room);
  };
  const whole = WIDTH - 2 * MARGIN;
  const column = (whole - 2 * MARGIN) / totals.length;
  const middle = (/** @type {number} */ side) => 2 * MARGIN + (side + 0.5) * column;

  band(PAPER, 0, canvas.height, 0);
  write(words(document.querySelector("h1")), 44, INK, WIDTH / 2, 80, whole);
  band(RED, 105, 3);
  totals.forEach((total, side) => {
    const colour = total.getAttribute("data-won") === "true" ? RED : INK;
    write(words(total.querySelector("span")), 36, colour, middle(side), 175, column - 16);
    write(words(total.querySelector("strong")), totals.length > 2 ? 96 : 140, colour, middle(side), 310, column - 16);
  });
  write(words(paper.querySelector(".score-state")), 34, PENCIL, WIDTH / 2, 390, whole);
  rows.forEach((row, index) => {
    const [heading, ...cells] = row.children;
    const y = HEAD + index * ROW;
    band(RULE, y, 2);
    write(words(heading), 26, PENCIL, 1.8 * MARGIN, y + 42, 2 * MARGIN);
    cells.forEach((cell, side) => write(words(cell), 38, row.className ? RED : INK, middle(side), y + 45, column));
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
