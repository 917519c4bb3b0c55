/** What a row of a picture looks like. */
import { BANG, DOT, HASH } from "../../../base/ascii.ts";
import { blankAt, type Lines } from "../../../base/lines.ts";

/** 0 for a dead cell, 1 for a live one, and -1 for anything else. */
export const CELL_OF = /* @__PURE__ */ Int8Array.from({ length: 256 }, (_, byte) =>
  byte === DOT ? 0 : "Oo*Xx".includes(String.fromCharCode(byte)) ? 1 : -1,
);

export const isComment = (lines: Lines): boolean => lines.lead === BANG || lines.lead === HASH;

/** The offset of the first character of the line that is neither a cell nor blank, or -1 in a row of cells. */
export function strayIn({ bytes, first, end }: Lines): number {
  for (let at = first; at < end;) {
    const size = CELL_OF[bytes[at]] >= 0 ? 1 : blankAt(bytes, at);
    if (size === 0) return at;
    at += size;
  }
  return -1;
}

/** Whether cells are surely a picture's, and not a word or a ruler: they hold a dot and a live cell. */
export function isTelling(cells: Uint8Array): boolean {
  return cells.includes(DOT) && cells.some((byte) => CELL_OF[byte] === 1);
}
