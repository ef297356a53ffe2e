// The Chinese rings, on the bar or hanging below it.

import { box, disc, line, picture, piece, text } from "page/shapes.js";

const [PITCH, ROW_HEIGHT, IN_A_ROW] = [46, 170, 16];

/**
 * A state says for each ring, from ring 1, 1 if it is on the bar.
 * @returns {import("page/types.js").Drawing}
 */
export default function rings() {
  return {
    caption: "A ring is on when the bar runs through it. Ring 1 is on the left.",
    draw(on) {
      const width = Math.max(4, Math.min(on.length, IN_A_ROW)) * PITCH + 40;
      const rows = Math.ceil(on.length / IN_A_ROW);
      const left = (width - (Math.min(on.length, IN_A_ROW) - 1) * PITCH) / 2;
      const parts = on.flatMap((isOn, ring) => {
        const x = left + (ring % IN_A_ROW) * PITCH;
        const top = Math.floor(ring / IN_A_ROW) * ROW_HEIGHT;
        return [
          ...(ring % IN_A_ROW ? [] : [box("stone", [4, top + 30], width - 8, 8, 4)]),
          line("wire", [
            [x, top + (isOn ? 52 : 108)],
            [x, top + 136],
          ]),
          piece(ring, [x, top + (isOn ? 34 : 90)], disc(isOn ? "hoop on" : "hoop", [0, 0], 18)),
          text("faint", [x, top + 150], 14, ring + 1),
        ];
      });
      return picture(width, rows * ROW_HEIGHT, parts);
    },
  };
}
