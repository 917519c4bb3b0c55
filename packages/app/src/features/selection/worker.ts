import {
  boardBox,
  boxHolds,
  FarlifeError,
  overlapOfBoxes,
  patternText,
  randomPattern,
  randomSeed,
  readPattern,
  type Box,
  type Scene,
  type Transform,
} from "@farlife/engine";
import { counted, ratio } from "../../numbers.ts";
import type { TaskId } from "../../worker/messages.ts";
import type { Session } from "../../worker/session.ts";
import { advancePiece, leastStep, movePiece, type Piece } from "./piece.ts";
import { Trail } from "./trail.ts";

export interface Pasted {
  readonly box: Box;
  readonly name?: string;
  readonly rule: string;
  readonly warnings: readonly string[];
}

/** Edits to the cells in a box. The page owns the box; the cells never leave the worker. */
export class SelectionService {
  readonly #session: Session;
  readonly #trail: Trail;
  /** The text holds no margins, so the piece is kept for when that same text comes back. */
  #copied: { text: string; piece: Piece; scene: Scene } | null = null;
  #floating: Piece | null = null;
  /** What the floating piece was read from. */
  #source: Scene | null = null;

  constructor(session: Session) {
    this.#session = session;
    this.#trail = new Trail(session.universe);
  }

  beforeOpen(): void {
    this.dismiss();
    this.#trail.forget();
  }

  /** The box around the live cells in `box`, or on the whole board. */
  bounds(box?: Box): Box | null {
    const { universe } = this.#session;
    return box ? universe.snapshot(box).bounds : universe.bounds;
  }

  find(box: Box): Box {
    return this.#trail.find(box);
  }

  /** Returns the text for the system's clipboard. */
  copy(box: Box, { cut }: { cut: boolean }): Blob {
    const { universe } = this.#session;
    const cells = universe.snapshot(box);
    if (!cells.bounds) throw new FarlifeError("input", "there are no live cells in the selection");
    const { rule } = universe;
    const pattern = cells.translate(-cells.bounds.x, -cells.bounds.y);
    // On a bounded board a position is part of being readable: from (0, 0) the cells might not fit.
    const scene = {
      pattern: rule.topology ? cells : pattern,
      rule,
      generation: universe.generation % leastStep(rule),
    };
    const text = patternText(scene);
    this.#copied = { text, piece: { cells, box }, scene };
    if (cut) this.erase(box);
    return new Blob([text], { type: "text/plain" });
  }

  erase(box: Box): void {
    if (this.bounds(box)) this.#session.universe.edit((board) => board.erase(box));
    this.#trail.forget();
  }

  crop(box: Box): void {
    this.#session.universe.edit((board) => board.crop(box));
  }

  fill(selected: Box, density: number): void {
    const { universe } = this.#session;
    const { topology } = universe.rule;
    const box = topology ? overlapOfBoxes(selected, boardBox(topology)) : selected;
    if (!box) throw new FarlifeError("input", "the selection lies outside the board");
    const [width, height] = [box.width, box.height].map((side) =>
      Math.min(Number(side), Number.MAX_SAFE_INTEGER),
    );
    const soup = randomPattern({ width, height, density, seed: randomSeed() }).translate(box.x, box.y);
    universe.edit((board) => board.erase(box).union(soup));
  }

  move(from: Box, to: Box, how?: Transform): void {
    this.#session.pause();
    this.#lay(movePiece(this.#trail.pieceIn(from), to, how), from);
  }

  /** Runs the selection alone, by one step unless told otherwise, and returns its new box. */
  async advance(task: TaskId, box: Box, generations?: bigint): Promise<Box> {
    const { universe } = this.#session;
    this.#session.pause();
    const { revision, generation } = universe;
    const piece = await this.#advanced(task, this.#trail.pieceIn(box), generations);
    if (universe.revision !== revision || universe.generation !== generation) {
      throw new FarlifeError("input", "the board changed meanwhile, so the selection was not advanced");
    }
    this.#lay(piece, box);
    return piece.box;
  }

  /** Floats a pattern's text or file, or with null the last copy. It shows once `hover` has given it a place. */
  async paste(input: Uint8Array | string | null): Promise<Pasted> {
    const copied = this.#copied;
    const isOurs =
      input === null || (typeof input === "string" && input.replaceAll("\r\n", "\n") === copied?.text);
    const { scene, warnings } = isOurs ? { scene: copied?.scene, warnings: [] } : await readPattern(input);
    if (!scene)
      throw new FarlifeError("input", "nothing has been copied here; to paste from elsewhere, press Ctrl+V");
    const { pattern, info, rule } = scene;
    if (!pattern.bounds) throw new FarlifeError("input", "the pasted pattern has no live cells");
    this.#floating = isOurs ? copied!.piece : { cells: pattern, box: pattern.bounds };
    this.#source = scene;
    return { box: this.#floating.box, name: info?.name, rule: rule.text, warnings };
  }

  /** Floats a likeness of the selection, to show where a drag would leave it. */
  lift(box: Box): void {
    this.#session.pause();
    this.#float(this.#trail.pieceIn(box));
  }

  hover(to: Box, how?: Transform): void {
    if (this.#floating) this.#float(movePiece(this.#floating, to, how));
  }

  /** Changes the floating piece's phase, and returns its new box. */
  async advanceFloating(task: TaskId, generations?: bigint): Promise<Box | null> {
    const source = this.#source;
    if (!this.#floating) return null;
    const { cells } = await this.#advanced(task, this.#floating, generations);
    if (this.#source !== source) return null;
    if (!cells.bounds) throw new FarlifeError("input", "the pattern would have died by then");
    this.#float({ cells, box: cells.bounds });
    return cells.bounds;
  }

  /** Lays a copy of the floating piece on the board. */
  place(): void {
    if (this.#floating) this.#lay(this.#floating);
  }

  /** Replaces the board with what was pasted, in its own rule and place. */
  openPasted(): void {
    if (this.#source) this.#session.open(this.#source);
  }

  dismiss(): void {
    this.#floating = this.#source = this.#session.ghost = null;
  }

  #float(piece: Piece): void {
    this.#floating = piece;
    this.#session.ghost = piece.cells;
  }

  #lay(piece: Piece, from?: Box): void {
    this.#trail.lay(piece, from);
    const { topology } = this.#session.universe.rule;
    if (!topology || boxHolds(boardBox(topology), piece.box)) return;
    const outside = piece.cells.erase(boardBox(topology)).population;
    if (outside > 0n)
      this.#session.notify(`Left out ${counted(outside, "cell")} that lay outside the board.`, "warning");
  }

  #advanced(task: TaskId, piece: Piece, count?: bigint): Promise<Piece> {
    const { universe } = this.#session;
    const { signal, report } = this.#session.task(task);
    const [from, generations] = [universe.generation, count ?? leastStep(universe.rule)];
    const onProgress = (reached: bigint): void => report({ fraction: ratio(reached - from, generations) });
    return advancePiece(piece, universe, generations, { signal, onProgress });
  }
}

export const createService = (session: Session): SelectionService => new SelectionService(session);
