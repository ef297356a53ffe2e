// A board of numbered tiles: the sliding puzzles, the magic boards and the swap game.

import { box, picture, piece, text } from "page/shapes.js";

const CELL = 60;
const RIM = 5;

/**
 * A state lists its cells row by row, with 0 for the blank.
 * @param {{ columns: number, goal: number[], rule: string }} scene
 * @returns {import("page/types.js").Drawing}
 */
export default function tiles({ columns, goal, rule }) {
  const width = columns * CELL + 2 * RIM;
  const height = (goal.length / columns) * CELL + 2 * RIM;

  /** @param {number[]} cells @param {number} size */
  function board(cells, size) {
    const parts = cells.flatMap((tile, cell) => {
      if (tile === 0) return [];
      const copy = cells.slice(0, cell).filter((earlier) => earlier === tile).length;
      return piece(
        `${tile}.${copy}`,
        [RIM + (cell % columns) * CELL, RIM + Math.floor(cell / columns) * CELL],
        box(tile === goal[cell] ? "tile home" : "tile", [3, 3], CELL - 6, CELL - 6, 8),
        text("bold", [CELL / 2, CELL / 2], size, tile),
      );
    });
    return picture(width, height, [box("tray", [0, 0], width, height, 12), ...parts]);
  }

  return {
    caption: `A green tile is where the goal wants it. ${rule}`,
    draw: (cells) => board(cells, 26),
    miniature: (cells) => board(cells, goal.length > 9 ? 36 : 46),
  };
}
