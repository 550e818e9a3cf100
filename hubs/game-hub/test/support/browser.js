// A player's moves on the Board.

export function address(site, id, viewer) {
  return `${site}?game=${id}${viewer === undefined ? "" : `&viewer=${viewer}`}`;
}

/** Waits for the Board to be in one of these phases, and tells which. */
export function phase(page, ...phases) {
  const board = page.locator(phases.map((name) => `.dm[data-phase="${name}"]`).join());
  return board.getAttribute("data-phase");
}

export function rack(page) {
  return page.locator(".dm-held").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile));
}

/** Makes the first legal move of `view` on the Board. */
export async function click(page, view) {
  await page.locator(`.dm[data-phase="turn"][data-seq="${view.version}"]`).waitFor();
  const [{ type, tile, arm }] = view.legalActions;
  if (type === "play") {
    await page.locator(`.dm-held[data-tile="${tile}"]`).click();
    await page.locator(arm ? `.dm-end[data-arm="${arm}"]` : ".dm-lead").click();
  } else {
    await page.getByRole("button", { name: type === "draw" ? /^Draw/ : "Pass" }).click();
  }
}

/** Makes that move, and waits for the page to have the hub's answer. */
export async function play(page, view) {
  await click(page, view);
  await page.locator(`header[data-busy="false"]:not([data-version="${view.version}"])`).waitFor();
}
