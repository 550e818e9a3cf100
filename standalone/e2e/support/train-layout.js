// Measures a train game's table in the page. Tiles lie at any angle, so shapes are compared as polygons.

/** Runs in the page, and lists everything that overlaps, is cut off, or is too small to read or to tap. */
export function trainLayoutFaults() {
  const LEAST_TEXT = 12;
  const LEAST_TILE = 20;
  const TOUCH_TARGET = 44;
  /** The rows of a crowded rack may be this low. */
  const LEAST_RACK_ROW = 24;
  /** Positions are rounded to pixels. */
  const SLACK = 1.5;

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".dm-unseen, .dm-aloud");
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)].filter(isShown);
  const corners = ({ left, top, right, bottom }) => [[left, top], [right, top], [right, bottom], [left, bottom]];
  const box = (element) => element.getBoundingClientRect();
  const span = (points, [x, y]) => {
    const along = points.map((point) => point[0] * x + point[1] * y);
    return [Math.min(...along), Math.max(...along)];
  };
  const bounds = (points) => {
    const [[left, right], [top, bottom]] = [span(points, [1, 0]), span(points, [0, 1])];
    return { left, top, right, bottom };
  };
  const nameOf = (element) => `${element.closest("[data-tile]")?.dataset.tile ?? element.textContent.slice(0, 30)} (${element.closest("[class]").getAttribute("class")})`;
  const shape = (element, points) => ({ element, points, ...bounds(points), name: nameOf(element) });

  const plain = (element) => shape(element, corners(box(element)));
  const round = (element) => {
    const { left, top, width, height } = box(element);
    const point = (_, step) => [left + (width / 2) * (1 + Math.cos((step * Math.PI) / 6)), top + (height / 2) * (1 + Math.sin((step * Math.PI) / 6))];
    return shape(element, Array.from({ length: 12 }, point));
  };
  const tile = (face) => {
    const matrix = face.querySelector(".dm-bone").getScreenCTM();
    const points = corners({ left: 1, top: 1, right: 99, bottom: 49 }).map(([x, y]) => new DOMPoint(x, y).matrixTransform(matrix));
    return { ...shape(face, points.map(({ x, y }) => [x, y])), width: 50 * Math.hypot(matrix.a, matrix.b) };
  };
  /** The letters' own box, which is lower than their line's. */
  const text = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    const { left, top, right, bottom } = range.getBoundingClientRect();
    const leading = parseFloat(getComputedStyle(element).fontSize) / 5;
    return shape(element, corners({ left, right, top: top + leading, bottom: bottom - leading }));
  };
  const hasOwnText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  function overlap(one, other) {
    if (one.left > other.right || other.left > one.right || one.top > other.bottom || other.top > one.bottom) return false;
    const normals = ({ points }) =>
      points.map(([x, y], index) => {
        const [toX, toY] = points.at(index - 1);
        const length = Math.hypot(toX - x, toY - y);
        return [(y - toY) / length, (toX - x) / length];
      });
    return [...normals(one), ...normals(other)].every((normal) => {
      const [first, second] = [span(one.points, normal), span(other.points, normal)];
      return Math.min(first[1], second[1]) - Math.max(first[0], second[0]) > SLACK;
    });
  }
  const leaves = (item, room) => Math.max(room.left - item.left, item.right - room.right, room.top - item.top, item.bottom - room.bottom) > SLACK;

  /** The boxes that a shape must stay in: the screen, its part of the table, and whatever clips or scrolls it. */
  function roomsOf({ element }) {
    const rooms = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
    for (let parent = element; !parent.matches(".dm"); parent = parent.parentElement) {
      const clips = parent instanceof HTMLElement && getComputedStyle(parent).overflow !== "visible";
      if (clips || parent.matches(".dm-felt, .dm-row, .dm-paper, .dm-sheet, .dm-button, .dm-boneyard")) rooms.push(box(parent));
    }
    return rooms;
  }

  // A result lies over the felt and the rack on purpose, so then only the sheet and what it leaves in reach are measured.
  const scopes = all(".dm-sheet").length > 0 ? all(".dm-sheet, .dm-paper, .dm-tools") : all(".dm-table");
  const find = (selector) => scopes.flatMap((scope) => all(selector, scope));
  /** A row is scrolled to its open end, and only the part of an older tile that is on the track is seen. */
  const onTrack = (item) => {
    const car = item.element.closest(".dm-track .dm-car");
    if (!car?.nextElementSibling) return [item];
    const left = Math.max(item.left, box(car.closest(".dm-track")).left);
    return item.right - left > SLACK ? [{ ...item, ...shape(item.element, corners({ ...item, left })) }] : [];
  };
  const tiles = find(".dm-face").map(tile).flatMap(onTrack);
  const words = find(":not(svg, svg *)").filter(hasOwnText).map(text);
  const shapes = [
    ...tiles,
    ...words,
    ...find(".dm-avatar, .dm-socket, .dm-pinned > .dm-toe, .dm-read, .dm-own-face, .dm-station").map(round),
    ...find(".dm-count, .dm-raised, .dm-needs, .dm-words, .dm-hidden-tiles, .dm-banner, .dm-notice, .dm-rack-tool > span").map(plain),
    ...find(".dm-button, .dm-boneyard, .dm-tools > *, .dm-toes").map(plain),
  ];
  const panels = [...scopes, ...find(".dm-view, .dm-others, .dm-rack, .dm-paper, .dm-tools, .dm-caption, .dm-bar > button, .dm-read, .dm-own-face")]
    .filter((element) => !element.matches(".dm-table"))
    .map(plain);

  const share = (one, other, selector) => one.closest(selector)?.contains(other);
  // A count is pinned on its owner's face. The strip's messages are opaque, and lie over each other in turn.
  const mayOverlap = (one, other) =>
    one.contains(other) ||
    other.contains(one) ||
    share(one, other, ".dm-head-of, .dm-winners") ||
    (share(one, other, ".dm-caption") && !share(one, other, ".dm-caption > *"));
  const overlaps = (items) =>
    items.flatMap((one, index) =>
      items
        .slice(0, index)
        .filter((other) => overlap(one, other) && !mayOverlap(one.element, other.element))
        .map((other) => `${one.name} overlaps ${other.name}`),
    );
  const isHardToTap = (button) => {
    const { width, height } = box(button);
    return Math.round(width) < TOUCH_TARGET || Math.round(height) < (button.closest(".dm-rack") ? LEAST_RACK_ROW : TOUCH_TARGET);
  };
  const faults = [
    ...overlaps(shapes),
    ...overlaps(panels),
    ...shapes.filter((item) => roomsOf(item).some((room) => leaves(item, room))).map(({ name }) => `${name} is cut off`),
    ...words.filter(({ element }) => parseFloat(getComputedStyle(element).fontSize) < LEAST_TEXT).map(({ name }) => `${name} is too small to read`),
    ...tiles.filter(({ width }) => width < LEAST_TILE - 0.1).map(({ name }) => `${name} is too small to read`),
    ...find("button, a, summary").filter(isHardToTap).map((button) => `${nameOf(button)} is too small to tap`),
  ];
  return [...new Set(faults)];
}
