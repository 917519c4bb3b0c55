import { Pattern, type Box, type Universe } from "@farlife/engine";
import { sameBox } from "./geometry.ts";
import type { Piece } from "./piece.ts";

/** A piece lying on the board. */
interface Stop extends Piece {
  /** The board's own cells beneath the piece. */
  readonly covered: Pattern;
  /** What its frame showed. While it still shows that, the stop is current. */
  readonly shown: Pattern;
}

const MAX_STOPS = 200;
const MAX_BYTES = 32 * 2 ** 20;

/**
 * The places where the selected cells have been. With it, a piece nudged across other cells neither picks them
 * up nor wipes them out, and the selection's frame follows its cells through undo and redo.
 */
export class Trail {
  readonly #universe: Universe;
  #stops: Stop[] = [];

  constructor(universe: Universe) {
    this.#universe = universe;
  }

  forget(): void {
    this.#stops = [];
  }

  /** The selected cells. */
  pieceIn(box: Box): Piece {
    return this.#stopAt(box);
  }

  /** Takes the piece in `from` off the board, if any, and lays `piece` down, as one edit. */
  lay(piece: Piece, from?: Box): void {
    const old = from && this.#stopAt(from);
    if (!old) this.forget();
    let covered = Pattern.empty;
    if (old?.cells.population !== 0n || piece.cells.population > 0n) {
      this.#universe.edit((board) => {
        const rest = old ? board.erase(old.box).union(old.covered) : board;
        covered = rest.crop(piece.box);
        return rest.union(piece.cells);
      });
    }
    this.#stops.push({ ...piece, covered, shown: this.#universe.snapshot(piece.box) });
    const bytesEach = 2 * piece.cells.byteLength + covered.byteLength;
    this.#stops = this.#stops.slice(-Math.max(2, Math.min(MAX_STOPS, Math.floor(MAX_BYTES / bytesEach))));
  }

  /** Where the cells last seen in `box` are now, after an undo or a redo. */
  find(box: Box): Box {
    const here = this.#stops.filter((stop) => sameBox(stop.box, box));
    if (here.length === 0 || here.some((stop) => this.#isCurrent(stop))) return box;
    return this.#stops.findLast((stop) => stop.cells.population > 0n && this.#isCurrent(stop))?.box ?? box;
  }

  #isCurrent({ box, shown }: Stop): boolean {
    return this.#universe.snapshot(box).equals(shown);
  }

  /** Starts a new trail unless the piece in `box` is on this one. */
  #stopAt(box: Box): Stop {
    const shown = this.#universe.snapshot(box);
    const known = this.#stops.findLast((stop) => sameBox(stop.box, box) && stop.shown.equals(shown));
    if (!known) this.#stops = [{ cells: shown, box, covered: Pattern.empty, shown }];
    return known ?? this.#stops[0];
  }
}
