import { sameRule, type Pattern, type Rule } from "@farlife/engine";
import { shiftBox } from "./geometry.ts";
import { movePiece, type Piece } from "./piece.ts";

interface Past {
  readonly start: Piece;
  readonly elapsed: bigint;
}

/**
 * Where the piece that was last advanced came from. Life cannot be run backwards, but from there the piece can be run
 * forward again by less, so going back undoes going forward whatever happened on the way.
 */
export class PiecePast {
  #known: (Past & { readonly cells: Pattern; readonly rule: Rule }) | null = null;

  /** Null unless the piece is the one that was last advanced, in the same place or another. */
  of({ cells, xor, isPicked }: Piece, rule: Rule): Past | null {
    const known = this.#known;
    if (!known?.cells.bounds || !cells.bounds || !sameRule(known.rule, rule)) return null;
    const dx = cells.bounds.x - known.cells.bounds.x;
    const dy = cells.bounds.y - known.cells.bounds.y;
    const mayHaveMoved = !rule.topology || (dx === 0n && dy === 0n);
    if (!mayHaveMoved || !known.cells.translate(dx, dy).equals(cells)) return null;
    const start = movePiece(known.start, shiftBox(known.start.box, dx, dy));
    return { start: { ...start, xor, isPicked }, elapsed: known.elapsed };
  }

  /** Notes that `from` becomes `to`, and returns `to`. With `isStart`, no earlier past of `from` is looked for. */
  record(from: Piece, to: Piece, generations: bigint, rule: Rule, { isStart = false } = {}): Piece {
    const { start, elapsed } = (!isStart && this.of(from, rule)) || { start: from, elapsed: 0n };
    this.#known = { start, elapsed: elapsed + generations, cells: to.cells, rule };
    return to;
  }
}
