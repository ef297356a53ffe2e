// The open list: a queue as a ring, a stack or a priority queue as a pile.

import { clipped, counted, grouped, range, svg } from "page/dom.js";
import { around, arrow, box, fitting, outline, picture, text } from "page/shapes.js";
import { rank } from "page/words.js";

/** @import { Point } from "page/shapes.js" */
/** @import { Moment, OpenList } from "page/timeline.js" */
/** @import { Run } from "page/types.js" */
/** @import { Portraits } from "page/portraits.js" */

const [WIDTH, HEIGHT] = [280, 300];
/** @type {Point} */
const CENTRE = [WIDTH / 2, HEIGHT / 2];
const [ROW, ROWS] = [33, 8];
const MOST_SLOTS_APART = 128;

/** @type {(kind: string, inner: number, outer: number, from: number, to: number) => SVGElement} */
function sector(kind, inner, outer, from, to) {
  const arc = (/** @type {number} */ radius, /** @type {number[]} */ ...turns) =>
    turns.map(
      (turn) => `A${radius} ${radius} 0 0 ${+(radius === outer)} ${around(CENTRE, radius, turn)}`,
    );
  const middle = (from + to) / 2;
  const there = `M${around(CENTRE, outer, from)}${arc(outer, middle, to).join("")}`;
  return outline(
    kind,
    `${there}L${around(CENTRE, inner, to)}${arc(inner, middle, from).join("")}Z`,
  );
}

/**
 * @param {OpenList} list
 * @param {string} side
 * @param {number[]} radii Inner and outer.
 * @param {Portraits} portraits
 */
function ring({ nodes, slots, head }, side, [inner, outer], portraits) {
  const turn = (/** @type {number} */ offset) => (head + offset - 0.5) / slots;
  const cells = (
    /** @type {string} */ kind,
    /** @type {number} */ from,
    /** @type {number} */ count,
  ) =>
    slots > MOST_SLOTS_APART
      ? [sector(kind, inner, outer, turn(from), turn(from + count))]
      : range(count).map((at) => sector(kind, inner, outer, turn(from + at), turn(from + at + 1)));
  const parts = [...cells("gap", 0, slots), ...cells(`mark ${side}`, 0, nodes.length)];
  const room = 0.8 * Math.min(outer - inner, (Math.PI * (inner + outer)) / slots);
  if (room > 12) {
    nodes.forEach((node, offset) => {
      const centre = around(CENTRE, (inner + outer) / 2, turn(offset + 0.5));
      parts.push(svg("g", { class: "waiting" }, ...portraits.inside(node, centre, room, room)));
    });
  }
  return parts;
}

/** Arrows from outside the ring if `to` < `from`, else from inside. */
function pointers(/** @type {OpenList} */ { nodes, slots, head }, side = "", from = 0, to = 0) {
  const [first, free] = [head / slots, (head + nodes.length) / slots];
  // Where head and tail are close, their names step aside to opposite sides.
  const apart = ((free - first + 0.5) % 1) - 0.5;
  const aside = Math.max(0, 18 / from - Math.abs(apart) * Math.PI) / (2 * Math.PI);
  const names = [first - (apart < 0 ? -aside : aside), free + (apart < 0 ? -aside : aside)];
  return [first, free].flatMap((turn, index) => {
    const reach = (8 + 9 * Math.abs(Math.sin(2 * Math.PI * names[index]))) * Math.sign(from - to);
    return [
      arrow(`pointer ${side}`, around(CENTRE, from, turn), around(CENTRE, to, turn)),
      text(
        `tinted bold ${side}`,
        around(CENTRE, from + reach, names[index]),
        12,
        index ? "tail" : "head",
      ),
    ];
  });
}

/** @type {(lists: OpenList[], portraits: Portraits) => SVGElement[]} */
function rings([forward, backward], portraits) {
  const outside = pointers(forward, "forward", 124, 111);
  if (backward) {
    return [
      ...ring(forward, "forward", [82, 109], portraits),
      ...ring(backward, "backward", [52, 78], portraits),
      ...outside,
      ...pointers(backward, "backward", 40, 50),
    ];
  }
  return [
    ...ring(forward, "forward", [58, 109], portraits),
    ...outside,
    text("bold", [CENTRE[0], CENTRE[1] - 9], 26, grouped(forward.nodes.length)),
    text("faint", [CENTRE[0], CENTRE[1] + 17], 13, `of ${grouped(forward.slots)} slots`),
  ];
}

/**
 * Rows of words from the top, with a count of those that find no room.
 * @param {{ kind: string, left: string, right: string }[]} rows
 * @param {number} total
 */
function pile(rows, total) {
  const parts = rows.flatMap(({ kind, left, right }, index) => {
    const [y, words] = [index * ROW + 18, clipped(left, 26)];
    return [
      box(kind, [2, y - 14], WIDTH - 4, 28, 7),
      text("start", [12, y], fitting(words, WIDTH - 30 - 7 * right.length, 15), words),
      text("faint end", [WIDTH - 12, y], 13, right),
    ];
  });
  const rest =
    total === 0 ? "empty" : total > rows.length ? `and ${grouped(total - rows.length)} more` : "";
  return [...parts, text("faint", [CENTRE[0], rows.length * ROW + 18], 14, rest)];
}

/** @typedef {{ title: string, caption: string, picture: SVGElement }} Panel */

/** @type {(parts: SVGElement[]) => SVGElement} */
const framed = (parts) => picture(WIDTH, HEIGHT, parts);

/** @type {(run: Run, moment: Moment, portraits: Portraits) => Panel} */
export function openList(run, { open }, portraits) {
  if (run.open_list === "queue") {
    const sizes = open.map(({ nodes, slots }) => `${grouped(nodes.length)} of ${grouped(slots)}`);
    const room = picture(WIDTH + 32, HEIGHT, rings(open, portraits));
    room.setAttribute("viewBox", `-16 0 ${WIDTH + 32} ${HEIGHT}`);
    return {
      title: open.length > 1 ? "The two queues" : "The queue",
      caption:
        open.length > 1
          ? `Outside, from the start: ${sizes[0]} slots. Inside, from the goal: ${sizes[1]}.`
          : "Nodes leave at the head and join at the tail. Both wrap around; a full ring doubles.",
      picture: room,
    };
  }
  const { nodes } = open[0];
  const rows = nodes.slice(0, ROWS).map((node, index) => ({
    kind: index ? "mark closed forward" : "mark forward",
    left: run.states[run.nodes[node].state].label,
    right: rank(run.nodes[node]) || `depth ${run.nodes[node].depth}`,
  }));
  return {
    title: run.open_list === "stack" ? "The stack" : "The priority queue",
    caption: `${counted(nodes.length, "open node")}. The top one is taken next.`,
    picture: framed(pile(rows, nodes.length)),
  };
}

/**
 * While the answer is replayed, its moves take the open list's place.
 * @type {(moves: string[], made: number) => Panel}
 */
export function moveList(moves, made) {
  const first = Math.max(0, Math.min(made - 4, moves.length - ROWS));
  const rows = moves.slice(first, first + ROWS).map((move, index) => {
    const number = first + index + 1;
    const kind = number === made ? "mark current" : number < made ? "mark answer" : "gap";
    return { kind, left: move, right: `${number}` };
  });
  const picture = framed(pile(rows, moves.length - first));
  return { title: "The moves", caption: "The path, read back along the parent pointers.", picture };
}
