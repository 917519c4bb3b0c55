import type { Box } from "../base/box.ts";
import { Pattern, type StateCell } from "../pattern/pattern.ts";
import type { Topology } from "../rule/rule.ts";
import { boardBox, borderSource } from "../rule/topology.ts";

/** From one cell to another. */
type Offset = readonly [dx: number, dy: number];

const MAX_REMEMBERED = 2 ** 16;

/**
 * The seams of a bounded board. Before each generation, the ring of cells just outside the board copies the
 * edge cells that it is joined to; afterwards, everything outside is cleared. Working from the live edge cells,
 * and not round the ring, keeps the cost to the population.
 */
export class Border {
  readonly topology: Topology;
  readonly box: Box;
  /** The first and last column and row; infinite on an axis that has no end. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly #copies = new Map<number, Offset[]>();

  constructor(topology: Topology) {
    const span = (side: number): [first: number, last: number] =>
      side === 0 ? [-Infinity, Infinity] : [0 - Math.floor(side / 2), Math.ceil(side / 2) - 1];
    this.topology = topology;
    this.box = boardBox(topology);
    [this.left, this.right] = span(topology.width);
    [this.top, this.bottom] = span(topology.height);
  }

  get hasSeams(): boolean {
    return this.topology.kind !== "plane";
  }

  /** The steps from an edge cell to each ring cell that copies it. An endless axis's coordinate is ignored. */
  copiesOf(x: number, y: number): Offset[] {
    if (this.topology.width === 0) x = 0;
    if (this.topology.height === 0) y = 0;
    const key = y === this.top ? x * 4 : y === this.bottom ? x * 4 + 1 : y * 4 + (x === this.left ? 2 : 3);
    let copies = this.#copies.get(key);
    if (!copies) {
      if (this.#copies.size === MAX_REMEMBERED) this.#copies.clear();
      this.#copies.set(key, (copies = this.#findCopies(x, y)));
    }
    return copies;
  }

  #isOutside(x: number, y: number): boolean {
    return x < this.left || x > this.right || y < this.top || y > this.bottom;
  }

  /** Calls `visit` for each cell of the ring that touches (x, y). */
  #forRingAround(x: number, y: number, visit: (ringX: number, ringY: number) => void): void {
    for (let ringY = y - 1; ringY <= y + 1; ringY++)
      for (let ringX = x - 1; ringX <= x + 1; ringX++) if (this.#isOutside(ringX, ringY)) visit(ringX, ringY);
  }

  /** Seams join both ways, so a cell's copies lie beside the cells that its own ring neighbours copy, or in a corner. */
  #findCopies(x: number, y: number): Offset[] {
    const copies: Offset[] = [];
    const addIfCopy = (ringX: number, ringY: number): void => {
      const source = borderSource(this.topology, ringX, ringY);
      if (source?.[0] !== x || source[1] !== y) return;
      if (!copies.some((copy) => copy[0] === ringX - x && copy[1] === ringY - y))
        copies.push([ringX - x, ringY - y]);
    };
    this.#forRingAround(x, y, (ringX, ringY) => {
      const source = borderSource(this.topology, ringX, ringY);
      if (source) this.#forRingAround(source[0], source[1], addIfCopy);
    });
    for (let corner = 0; corner < 4 && this.topology.width > 0 && this.topology.height > 0; corner++)
      addIfCopy(corner & 1 ? this.right + 1 : this.left - 1, corner & 2 ? this.bottom + 1 : this.top - 1);
    return copies;
  }

  /** `pattern`, which lies on the board, with the ring filled in. */
  withRing(pattern: Pattern): Pattern {
    if (!this.hasSeams) return pattern;
    const { x, y, width, height } = this.box;
    const inner = { x: x + 1n, y: y + 1n, width: width - 2n, height: height - 2n };
    const ring: StateCell[] = [];
    for (const [edgeX, edgeY] of pattern.erase(inner).cells()) {
      const state = pattern.planes.length > 0 ? pattern.stateAt(edgeX, edgeY) : 1;
      for (const [dx, dy] of this.copiesOf(Number(edgeX), Number(edgeY)))
        ring.push([edgeX + BigInt(dx), edgeY + BigInt(dy), state]);
    }
    return pattern.union(Pattern.fromCells(ring));
  }
}
