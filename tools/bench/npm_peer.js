// Solves the classic layout with the npm package `klotski` for each line of input, and prints the
// milliseconds that it took.
import { createInterface } from "node:readline";
import Klotski from "klotski";

/**
 * @param {number} row
 * @param {number} col
 * @param {number} height
 * @param {number} width
 * @returns {{shape: number[], position: number[]}}
 */
function block(row, col, height, width) {
  return { shape: [height, width], position: [row, col] };
}

/** @returns {number} */
function timeOneSolve() {
  const blocks = [
    block(0, 1, 2, 2),
    block(0, 0, 2, 1),
    block(0, 3, 2, 1),
    block(2, 0, 2, 1),
    block(2, 3, 2, 1),
    block(2, 1, 1, 2),
    block(3, 1, 1, 1),
    block(3, 2, 1, 1),
    block(4, 0, 1, 1),
    block(4, 3, 1, 1),
  ];
  const start = performance.now();
  const steps = new Klotski().solve({ blocks, boardSize: [5, 4], escapePoint: [3, 1] });
  const elapsed = performance.now() - start;
  if (steps.at(-1)?.step !== 81) throw new Error("the peer did not find the 81 moves");
  return elapsed;
}

createInterface({ input: process.stdin }).on("line", () => console.log(timeOneSolve()));
