/** The cells that a paste lays down, and what they do to those of the board. */
import { overlapOfBoxes, type Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { bitLength, maxBig } from "../../base/numbers.ts";
import { Pattern, type StateCell } from "../../pattern/pattern.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "../../pattern/quadtree.ts";
import { randomPattern } from "../../pattern/random.ts";
import { spelledSize } from "../../pattern/runs/size.ts";
import { TreeBuilder } from "../../pattern/tree-builder.ts";
import { hasMarks, type Rule } from "../../rule/rule.ts";
import { HISTORY, nextStateOf } from "../../rule/next-state.ts";
import { boardBox } from "../../rule/topology.ts";
import { liveCells } from "../../scene/scene.ts";
import { COPY, OR, TURNS, type Paste, type Placing, type Snippet } from "./pastes.ts";

/** The cells that may be worked out one at a time, or made at random, for all the snippets of a script. */
const MOST_WORK = 2 ** 22;

/** `area` holds the dead cells that the script spells out too. */
export interface Piece {
  readonly cells: Pattern;
  readonly area: Box | null;
}

function place({ cells, area }: Piece, { x, y, turn }: Placing): Piece {
  const move = (pattern: Pattern): Pattern => pattern.transform(TURNS[turn]).translate(x, y);
  if (!area || turn === "IDENTITY")
    return { cells: move(cells), area: area && { ...area, x: area.x + x, y: area.y + y } };
  const corners = Pattern.fromCells([
    [area.x, area.y],
    [area.x + area.width - 1n, area.y + area.height - 1n],
  ]);
  return { cells: move(cells), area: move(corners).bounds };
}

/** Makes the pieces of one script, each snippet once. */
export class PieceMaker {
  readonly #rule: Rule;
  readonly #made = new Map<Snippet, Map<string, Piece>>();
  #work = 0;

  constructor(rule: Rule) {
    this.#rule = rule;
  }

  /** The piece, moved on by (dx, dy) and cut to a bounded board. */
  pieceOf(paste: Paste, dx: bigint, dy: bigint): Piece {
    const { snippet, age, turn } = paste;
    const ofSnippet = this.#made.get(snippet) ?? new Map<string, Piece>();
    const key = `${age} ${turn}`;
    if (!ofSnippet.has(key)) {
      const piece = this.#aged(place(this.#read(snippet), snippet), age);
      this.#made.set(snippet, ofSnippet.set(key, place(piece, { x: 0n, y: 0n, turn })));
    }
    const { cells, area } = place(ofSnippet.get(key)!, {
      x: paste.x + dx,
      y: paste.y + dy,
      turn: "IDENTITY",
    });
    const board = this.#rule.topology && boardBox(this.#rule.topology);
    return board ? { cells: cells.crop(board), area: area && overlapOfBoxes(area, board) } : { cells, area };
  }

  #spend(work: number): void {
    this.#work += work;
    if (this.#work > MOST_WORK) throw new FarlifeError("limit", "its cells would take too long to work out");
  }

  #read({ cells: source }: Snippet): Piece {
    if (typeof source !== "string") {
      this.#spend((source.width * source.height) / 16);
      // Any soup will do, but a rewind must find the same one.
      const cells = randomPattern({ ...source, seed: source.width });
      return { cells, area: { x: 0n, y: 0n, width: BigInt(source.width), height: BigInt(source.height) } };
    }
    const { states, text } = this.#rule;
    const spelt = Pattern.parse(`${source}!`.replace("!!", "!"));
    const cells = states === 2 ? spelt.mapStates((state) => state % 2) : spelt;
    if (cells.highestState >= states)
      throw new FarlifeError("input", `it has state ${cells.highestState}, which ${text} lacks`);
    const size = spelledSize(source);
    return { cells, area: size.width > 0n ? { x: 0n, y: 0n, ...size } : null };
  }

  /** A snippet is small, and the steppers are in a later layer, so this is the plain rule a cell at a time. */
  #aged(piece: Piece, age: bigint): Piece {
    if (age === 0n) return piece;
    if (this.#rule.family.kind === "larger")
      throw new FarlifeError("unsupported", "a snippet cannot be run ahead under Larger than Life");
    const rules = [nextStateOf(this.#rule, 0), nextStateOf(this.#rule, 1)];
    let { cells } = piece;
    for (let generation = 0; generation < age && cells.population > 0n; generation++) {
      this.#spend(Number(cells.population) * 9 + 100);
      const blocks = new Map<string, { x: bigint; y: bigint; states: number[] }>();
      for (const [cellX, cellY, state = 1] of cells.cells()) {
        for (let i = 0; i < 9; i++) {
          const x = cellX + BigInt(1 - (i % 3));
          const y = cellY + BigInt(1 - Math.floor(i / 3));
          const block = blocks.get(`${x} ${y}`) ?? { x, y, states: Array<number>(9).fill(0) };
          block.states[i] = state;
          blocks.set(`${x} ${y}`, block);
        }
      }
      const next = Array.from(blocks.values(), ({ x, y, states }): StateCell => [
        x,
        y,
        rules[generation % 2](states),
      ]);
      cells = Pattern.fromCells(next.filter(([, , state]) => state > 0));
    }
    return { cells, area: cells.bounds };
  }
}

function filled(box: Box): Pattern {
  const builder = new TreeBuilder();
  const level = Math.max(LEAF_LEVEL, bitLength(maxBig(box.width, box.height)));
  let square = builder.leaf(new Uint16Array(LEAF_SIDE).fill(0xffff));
  for (let at = LEAF_LEVEL + 1; at <= level; at++) square = builder.node(at, square, square, square, square);
  return Pattern.fromTree(builder.finish(square, level, 0n, 0n))
    .crop({ ...box, x: 0n, y: 0n })
    .translate(box.x, box.y);
}

/** What becomes of `board`, which is the board's cells in the piece's area. */
export function pasteOnto(board: Pattern, { cells, area }: Piece, mode: number, rule: Rule): Pattern {
  const isMarked = hasMarks(rule);
  if (mode === COPY) return isMarked ? board.union(cells) : cells;
  if (mode === OR && !isMarked) return board.union(cells);
  const pasted = isMarked ? liveCells({ pattern: cells, rule }) : cells;
  const alive = isMarked ? liveCells({ pattern: board, rule }) : board;
  const cases = [
    () => pasted.intersect(alive),
    () => pasted.subtract(alive),
    () => alive.subtract(pasted),
    () => filled(area!).subtract(alive, pasted),
  ];
  const outcome = Pattern.empty.union(...cases.filter((_, bit) => (mode >> bit) & 1).map((make) => make()));
  if (!isMarked) return outcome;
  // Under History and Super, the mode decides only who lives. Any other cell keeps its mark.
  const killed = alive.subtract(outcome).mapStates(() => (rule.family.kind === "history" ? HISTORY : 0));
  return board.subtract(alive.subtract(outcome)).union(killed, outcome.subtract(alive));
}
