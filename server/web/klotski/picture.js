// Draws a tray and its pieces, in units of one cell.
import { svg } from "../dom.js";
import { plus } from "./rules.js";

/** @typedef {import("./rules.js").Cell} Cell */
/** @typedef {import("./rules.js").Piece} Piece */
/** @typedef {import("./rules.js").Tray} Tray */

export const RIM = 0.24;
const INSET = 0.13; // a stroke with round joins gives most of it back
const GENERALS = ["关羽", "张飞", "赵云", "马超", "黄忠"];

/**
 * A square for each cell, joined to its neighbours, so that any shape gets one outline.
 * @param {Cell[]} cells
 */
export function outline(cells) {
  const all = new Set(cells.map(String));
  const blocks = ["0,0", "0,0 0,1", "0,0 1,0", "0,0 0,1 1,0 1,1"].map((block) =>
    block.split(" ").map((cell) => cell.split(",").map(Number)),
  );
  let path = "";
  for (const cell of cells) {
    for (const block of blocks.filter((it) => it.every((by) => all.has(String(plus(cell, by)))))) {
      const [height, width] = block[block.length - 1].map((last) => last + 1 - 2 * INSET);
      path += `M${cell[1] + INSET} ${cell[0] + INSET}h${width}v${height}h${-width}z`;
    }
  }
  return path;
}

/**
 * The traditional game has Cao Cao, five generals and four soldiers. Other boards show their labels.
 * @param {Tray} tray
 */
export function namesOf({ pieces, rows, cols }) {
  const generals = pieces.filter(({ cells }) => cells.length === 2);
  generals.sort((a, b) => b.width - a.width);
  const isTraditional =
    rows === 5 &&
    cols === 4 &&
    generals.length === GENERALS.length &&
    pieces.length === 10 &&
    pieces.every(({ label, cells, height, width, goal }) => {
      const fits = goal ? cells.length === 4 && height === width : cells.length <= 2;
      return fits && /^[A-Z]$/.test(label);
    });
  return pieces.map((piece) => {
    if (!isTraditional) return undefined;
    return piece.goal ? "曹操" : (GENERALS[generals.indexOf(piece)] ?? "卒");
  });
}

/**
 * @param {Piece} piece
 * @param {string | undefined} name
 */
function inscription({ label, cells, height, width }, name) {
  const isBlock = cells.length === height * width;
  const [y, x] = isBlock ? [height / 2, width / 2] : plus(cells[cells.length >> 1], [0.5, 0.5]);
  if (!name) {
    const room = (isBlock ? width : 1) * 1.1;
    return [svg("text", { x, y, "font-size": Math.min(0.46, room / [...label].length) }, label)];
  }
  const size = cells.length === 4 ? 0.7 : 0.46;
  const letters = [...name].map((letter, index) => {
    const along = (index - (name.length - 1) / 2) * size * 1.15;
    const place = height > width ? { x, y: y + along } : { x: x + along, y };
    return svg("text", { ...place, class: "name", "font-size": size }, letter);
  });
  return [...letters, svg("text", { x: 0.19, y: 0.2, class: "tag", "font-size": 0.17 }, label)];
}

/**
 * @param {Tray} tray
 * @param {number} index
 * @param {string | undefined} name
 */
export function drawPiece(tray, index, name) {
  const piece = tray.pieces[index];
  const { cells, height, width } = piece;
  let kind = cells.length === 1 ? "single" : "large";
  if (cells.length > 1 && Math.min(height, width) === 1) kind = height > width ? "tall" : "wide";
  const isHero = piece.goal && tray.position.goal.length < tray.pieces.length;
  const d = outline(cells);
  return svg(
    "g",
    { class: `piece ${isHero ? "hero" : kind}` },
    svg("path", { d, class: "edge" }),
    svg("path", { d, class: "face" }),
    ...inscription(piece, name),
  );
}

/** @param {Cell} place */
export function shifted([row, col]) {
  return `translate(${col}px, ${row}px)`;
}

/**
 * All that lies under the pieces.
 * @param {Tray} tray
 */
export function drawTray({ rows, cols, walls, gates, pieces }) {
  const whole = { x: -RIM, y: -RIM, width: cols + 2 * RIM, height: rows + 2 * RIM };
  const goals = pieces.flatMap(({ goal, cells, label, height, width }) => {
    if (!goal) return [];
    const [y, x] = plus(goal, plus(cells[0], [0.5, 0.5]));
    const isExit = goal[0] + height === rows && width > 1 && height > 1;
    const exit = { x: goal[1] + 0.06, y: rows, width: width - 0.12, height: RIM, class: "exit" };
    return [
      svg("path", { d: outline(cells.map((cell) => plus(cell, goal))), class: "goal" }),
      isExit ? svg("rect", exit) : svg("text", { x, y, class: "ghost", "font-size": 0.3 }, label),
    ];
  });
  const gateCells = [...gates].map((cell) => cell.split(",").map(Number));
  return svg(
    "svg",
    {
      class: "tray",
      viewBox: Object.values(whole).join(" "),
      "--ratio": whole.width / whole.height,
    },
    svg("rect", { ...whole, rx: RIM, class: "rim" }),
    svg("rect", {
      x: -0.03,
      y: -0.03,
      width: cols + 0.06,
      height: rows + 0.08,
      rx: 0.1,
      class: "floor",
    }),
    ...goals,
    svg("path", { d: outline(walls), class: "wall" }),
    svg("path", { d: outline(gateCells), class: "gate" }),
  );
}
