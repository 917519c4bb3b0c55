import { boxHolds, growBox, type Box } from "../../base/box.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import { boardBox } from "../../rule/topology.ts";
import { patternOfObjects, type BoardObject } from "../shapes/board-object.ts";
import { areWithinReach, listCells } from "../shapes/cell-list.ts";
import { plainTorusOf, wrapInto } from "./torus.ts";

/** A board at one generation. It gives at least the live cells in an area. */
export type BoardView = (area: Box) => Pattern;

/** Where an object would be on its board in any generation, earlier ones too, if nothing had ever disturbed it. */
export class Trail {
  readonly #object: BoardObject;
  readonly #board: Box | null;
  readonly #torus: Box | null;
  /** The same generation is often asked about many times running. */
  #last: { generation: bigint; cells: Pattern } | undefined;

  constructor(object: BoardObject, rule: Rule) {
    this.#object = object;
    this.#board = rule.topology && boardBox(rule.topology);
    this.#torus = plainTorusOf(rule);
  }

  at(generation: bigint): Pattern {
    if (this.#last?.generation !== generation) {
      const cells = patternOfObjects([this.#object], generation);
      this.#last = { generation, cells: this.#torus ? wrapInto(cells, this.#torus) : cells };
    }
    return this.#last.cells;
  }

  isOffBoard(generation: bigint): boolean {
    return this.#board !== null && !boxHolds(this.#board, this.at(generation).bounds!);
  }

  /** Whether all of the object's cells are on a board that is at `generation`. */
  isThere(board: BoardView, generation: bigint): boolean {
    const cells = this.at(generation);
    return board(cells.bounds!).intersect(cells).equals(cells);
  }

  /** Whether they are, and no other cell touches them. */
  standsClear(board: BoardView, generation: bigint): boolean {
    if (!this.isThere(board, generation)) return false;
    const cells = this.at(generation);
    const around = growBox(cells.bounds!, 1n);
    const others = board(around).crop(around).subtract(cells);
    const origin = [around.x, around.y] as const;
    return !areWithinReach(listCells(cells, origin), listCells(others, origin), 0, 0, 1);
  }
}
