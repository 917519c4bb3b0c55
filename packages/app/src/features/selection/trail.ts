import { Pattern, type Box, type Universe } from "@farlife/engine";
import { sameBox } from "./geometry.ts";
import { layOver, type Piece } from "./piece.ts";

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

  /** Starts a new trail with just some of the board's cells, and returns the box around them. */
  pick(live: Pattern): Box {
    const box = live.bounds!;
    const shown = this.#universe.snapshot(box);
    const covered = shown.subtract(live);
    this.#stops = [{ cells: shown.subtract(covered), box, isPicked: true, covered, shown }];
    return box;
  }

  /** The picked cells, if `box` is their frame and holds other cells too. */
  pickedAmongOthers(box: Box): Pattern | null {
    const stop = this.has(box) ? this.#stopAt(box) : null;
    return stop?.isPicked && stop.covered.bounds ? stop.cells : null;
  }

  /** The selected cells. */
  pieceIn(box: Box): Piece {
    return this.#stopAt(box);
  }

  /** Whether the cells in `box` were laid there as a piece, and still lie so. */
  has(box: Box): boolean {
    return this.#stops.some((stop) => sameBox(stop.box, box) && this.#isCurrent(stop));
  }

  /** Some of the board's cells, as they would be without the piece in `box`. */
  without(box: Box, cells: Pattern): Pattern {
    return cells.erase(box).union(this.#stopAt(box).covered);
  }

  /** Takes the piece in `from` off the board, if any, and lays `piece` down, as one edit. */
  lay(piece: Piece, from?: Box): void {
    const old = from && this.#stopAt(from);
    if (!old) this.forget();
    const universe = this.#universe;
    const there = universe.snapshot(piece.box);
    const covered = old ? there.erase(old.box).union(old.covered.crop(piece.box)) : there;
    const laid = layOver(covered, piece, universe.rule);
    universe.patch(
      old
        ? { clear: there.union(old.shown), cells: old.covered.erase(piece.box).union(laid) }
        : { clear: there, cells: laid },
    );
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
