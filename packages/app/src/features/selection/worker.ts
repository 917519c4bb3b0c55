import {
  boardBox,
  boxHolds,
  FarlifeError,
  hasMarks,
  overlapOfBoxes,
  Pattern,
  patternText,
  randomPattern,
  randomSeed,
  readPattern,
  sameRule,
  type Box,
  type Cell,
  type Rule,
  type Scene,
  type Transform,
} from "@farlife/engine";
import { counted } from "../../common/numbers.ts";
import type { TaskId } from "../../common/messages.ts";
import { keptRuleFile } from "../../storage/rule-files.ts";
import type { Session } from "../../worker/session.ts";
import type { FitQuestion, FitPlace } from "./fits/messages.ts";
import type { Forecast } from "./forecast.ts";
import { isTurn, PieceMover, type Motion } from "./motion.ts";
import { convertStates, leastStep, movePiece, type Piece } from "./piece.ts";
import { Trail } from "./trail.ts";

export interface Pasted {
  readonly box: Box;
  readonly name?: string;
  readonly rule: string;
  readonly warnings: readonly string[];
  /** It is a picture that could be read the other way round. */
  readonly invertible: boolean;
}

/** The board's rule can change while a piece floats, so the piece keeps the states that it came with. */
interface FloatingPiece {
  readonly piece: Piece;
  /** The rule whose states the piece is in. */
  readonly rule: Rule;
  /** The piece as the board's rule, when last asked, would take it. */
  converted?: { readonly rule: Rule; readonly piece: Piece; readonly isWhole: boolean };
}

const cellsAt = ({ pose, corner }: FitPlace): Pattern => Pattern.fromData(pose).translate(...corner);

/** Edits to the cells in a box. The page owns the box; the cells never leave the worker. */
export class SelectionService {
  readonly #session: Session;
  readonly #trail: Trail;
  readonly #mover: PieceMover;
  /** The text holds no margins, so the piece is kept for when that same text comes back. */
  #copied: { text: string; piece: Piece; scene: Scene } | null = null;
  #floating: FloatingPiece | null = null;
  /** What the floating piece was read from. */
  #source: Scene | null = null;
  /** Where the cells lie of which the floating piece is a likeness. */
  #lifted: Box | null = null;
  /** A place that is being tried, which shows in place of the floating piece. */
  #previewed: Pattern | null = null;
  #forecasting: AbortController | null = null;

  constructor(session: Session) {
    this.#session = session;
    this.#trail = new Trail(session.universe);
    this.#mover = new PieceMover(session);
  }

  beforeBoardGoes(): void {
    this.dismiss();
    this.#trail.forget();
  }

  afterChange(): void {
    if (this.#floating && this.#session.ghost)
      this.#session.ghost = this.#previewed ?? this.#floatingOnBoard()!.cells;
  }

  /** What the floating piece has that the board's rule lacks. */
  figures(): { leftOut: "marks" | "states" | null } {
    this.#floatingOnBoard();
    const floating = this.#floating;
    if (!floating || floating.converted!.isWhole) return { leftOut: null };
    return { leftOut: hasMarks(floating.rule) ? "marks" : "states" };
  }

  /** The box around the live cells in `box`, or on the whole board. */
  bounds(box?: Box): Box | null {
    const { universe } = this.#session;
    return box ? universe.snapshot(box).bounds : universe.bounds;
  }

  find(box: Box): Box {
    return this.#trail.find(box);
  }

  /** Selects the thing at a cell, and returns its box. Null if there is none within `tolerance`. */
  async pick(task: TaskId, cell: Cell, tolerance: bigint): Promise<Box | null> {
    const session = this.#session;
    const { signal } = session.task(task);
    const { pickObject, squareAround } = await import("./picking.ts");
    if (!session.universe.snapshot(squareAround(cell, tolerance)).bounds) return null;
    session.pause();
    const { stamp } = session;
    const cells = await pickObject(session.universe.scene, cell, tolerance, signal);
    return cells && session.isCurrent(stamp, "cells") ? this.#trail.pick(cells) : null;
  }

  /** Returns the text for the system's clipboard. */
  copy(box: Box, { cut }: { cut: boolean }): Blob {
    const { universe } = this.#session;
    const cells = this.#trail.pickedAmongOthers(box) ?? universe.snapshot(box);
    if (!cells.bounds) throw new FarlifeError("input", "there are no live cells in the selection");
    const { rule } = universe;
    const pattern = cells.translate(-cells.bounds.x, -cells.bounds.y);
    // On a bounded board a position is part of being readable: from (0, 0) the cells might not fit.
    const scene = {
      pattern: rule.topology ? cells : pattern,
      rule,
      generation: universe.generation % leastStep(rule),
    };
    const text = patternText(scene, { position: false });
    this.#copied = { text, piece: { cells, box }, scene };
    if (cut) this.erase(box);
    return new Blob([text], { type: "text/plain" });
  }

  erase(box: Box): void {
    const picked = this.#trail.pickedAmongOthers(box);
    this.#session.universe.patch({ clear: picked ?? box });
    // After an undo, picked cells are still the ones that are selected.
    if (!picked) this.#trail.forget();
  }

  crop(box: Box): void {
    const picked = this.#trail.pickedAmongOthers(box);
    this.#session.universe.edit((board) => picked ?? board.crop(box));
  }

  fill(selected: Box, density: number): void {
    const { universe } = this.#session;
    const { topology } = universe.rule;
    const box = topology ? overlapOfBoxes(selected, boardBox(topology)) : selected;
    if (!box) throw new FarlifeError("input", "the selection lies outside the board");
    const width = Math.min(Number(box.width), Number.MAX_SAFE_INTEGER);
    const height = Math.min(Number(box.height), Number.MAX_SAFE_INTEGER);
    const soup = randomPattern({ width, height, density, seed: randomSeed() }).translate(box.x, box.y);
    universe.patch({ clear: box, cells: soup });
  }

  move(from: Box, to: Box, how?: Transform): void {
    this.#session.pause();
    this.#lay(movePiece(this.#trail.pieceIn(from), to, how), from);
  }

  /** Takes the selection on or back in time, and returns its new box. */
  async advance(task: TaskId, box: Box, motion: Motion, generations?: bigint): Promise<Box> {
    this.#session.pause();
    const { stamp } = this.#session;
    const piece = await this.#mover.move(task, this.#trail.pieceIn(box), motion, generations);
    if (!this.#session.isCurrent(stamp, "cells"))
      throw new FarlifeError("input", "the board changed meanwhile, so the selection was left as it was");
    this.#lay(piece, box);
    return piece.box;
  }

  /** Floats a pattern's text or file, or with null the last copy. It shows once `hover` has given it a place. */
  async paste(input: Uint8Array | string | null, invert = false, task?: TaskId): Promise<Pasted> {
    const copied = this.#copied;
    const isOurs =
      input === null || (typeof input === "string" && input.replaceAll("\r\n", "\n") === copied?.text);
    const read = isOurs
      ? null
      : await readPattern(input, {
          invert,
          rules: (name) => keptRuleFile(name, { board: this.#session.universe.rule }),
        });
    if (task !== undefined && !this.#session.isAsAsked(task, "board")) this.#session.endTask(task);
    this.#session.throwIfCancelled(task);
    const scene = read?.scene ?? copied?.scene;
    if (!scene)
      throw new FarlifeError("input", "nothing has been copied here; to paste from elsewhere, press Ctrl+V");
    const { bounds } = scene.pattern;
    if (!bounds) throw new FarlifeError("input", "the pasted pattern has no live cells");
    const piece = read ? { cells: scene.pattern, box: bounds } : copied!.piece;
    this.#floating = { piece, rule: scene.rule };
    this.#session.ghost = null;
    this.#source = scene;
    return {
      box: piece.box,
      name: scene.info?.name,
      rule: scene.rule.text,
      warnings: read?.warnings ?? [],
      invertible: read?.invertible ?? false,
    };
  }

  setXor(xor: boolean): void {
    if (this.#floating) this.#float({ ...this.#floating.piece, xor }, this.#floating.rule);
  }

  /**
   * What comes of the floating piece, or the one laid in `box`, and its lane if it is a ship. It ends any earlier call.
   * Picked cells are lit for as long as the page asks about them.
   */
  async forecast(box: Box | null): Promise<Forecast> {
    this.#forecasting?.abort();
    this.#forecasting = new AbortController();
    const { signal } = this.#forecasting;
    if (!this.#floating) this.#showGhost(box && this.#trail.pickedAmongOthers(box));
    if (!box) return { line: null, lane: null };
    const { forecast, laneOf } = await import("./forecast.ts");
    const { universe } = this.#session;
    const isPiece = this.#floating !== null || this.#trail.has(box);
    const piece = isPiece ? this.#pieceAt(box) : { cells: universe.snapshot(box), box };
    const without = this.#withoutPiece(box);
    const lane = await laneOf(universe, piece, signal);
    return { lane, line: isPiece ? await forecast(universe, piece, without, signal) : null };
  }

  /** The floating piece or the selection, and the board that it would meet in `area`. */
  async fitQuestion(box: Box, area: Box): Promise<FitQuestion> {
    this.#session.pause();
    const { surroundingsOf } = await import("./forecast.ts");
    const { universe } = this.#session;
    const { cells } = this.#pieceAt(box);
    const around = surroundingsOf(universe, area, this.#withoutPiece(box));
    if (!around)
      throw new FarlifeError("limit", "there are too many cells near here to try the piece among them");
    const { rule, generation, info } = universe;
    return {
      info,
      board: around.cells.data,
      isWholeBoard: around.isWhole,
      piece: cells.data,
      rule,
      generation,
      area,
    };
  }

  /** Shows where the piece would go, or with null stops showing that. */
  previewFit(place: FitPlace | null): void {
    this.#previewed = place && cellsAt(place);
    this.#showGhost(this.#previewed ?? this.#floatingOnBoard()?.cells ?? null);
  }

  /** Lays the floating piece, or moves the selection in `box`, as one of the places that were found. Returns its box. */
  placeFit(box: Box, place: FitPlace): Box {
    const cells = cellsAt(place);
    const from = this.#floating ? undefined : box;
    this.dismiss();
    this.#lay({ cells, box: cells.bounds!, isPicked: true }, from);
    return cells.bounds!;
  }

  /** Floats a likeness of the selection, to show where a drag would leave it. */
  lift(box: Box): void {
    this.#session.pause();
    this.#lifted = box;
    this.#float(this.#trail.pieceIn(box), this.#session.universe.rule);
  }

  hover(to: Box, how?: Transform): void {
    if (this.#floating) this.#float(movePiece(this.#floating.piece, to, how), this.#floating.rule);
  }

  /** Changes the floating piece's phase, and returns its new box. */
  async advanceFloating(task: TaskId, motion: Motion, generations?: bigint): Promise<Box | null> {
    const source = this.#source;
    if (!this.#floating) return null;
    // A turn needs no rule. Time passes under the board's, and so in its states.
    const rule = isTurn(motion) ? this.#floating.rule : this.#session.universe.rule;
    const before = isTurn(motion) ? this.#floating.piece : this.#floatingOnBoard()!;
    const { cells, pivot } = await this.#mover.move(task, before, motion, generations);
    if (this.#source !== source) return null;
    if (!cells.bounds) throw new FarlifeError("input", "the pattern would have died by then");
    this.#float({ ...this.#floating.piece, cells, pivot, box: cells.bounds }, rule);
    return cells.bounds;
  }

  /** Lays a copy of the floating piece on the board. */
  place(): void {
    const piece = this.#floatingOnBoard();
    if (piece) this.#lay(piece);
  }

  /** Replaces the board with what was pasted, in its own rule and place. */
  openPasted(): void {
    if (this.#source) this.#session.open(this.#source);
  }

  dismiss(): void {
    this.#floating = null;
    this.#source = null;
    this.#lifted = null;
    this.#previewed = null;
    this.#session.ghost = null;
  }

  #pieceAt(box: Box): Piece {
    return this.#floatingOnBoard() ?? this.#trail.pieceIn(box);
  }

  /** Takes the floating piece's original, or the selection in `box`, out of some cells of the board. */
  #withoutPiece(box: Box): (cells: Pattern) => Pattern {
    const from = this.#floating ? this.#lifted : box;
    return (cells) => (from ? this.#trail.without(from, cells) : cells);
  }

  #showGhost(cells: Pattern | null): void {
    if (this.#session.ghost === cells) return;
    this.#session.ghost = cells;
    this.#session.redraw();
  }

  /** The floating piece in the states of the board's rule. */
  #floatingOnBoard(): Piece | null {
    const floating = this.#floating;
    if (!floating) return null;
    const { rule } = this.#session.universe;
    if (!floating.converted || !sameRule(floating.converted.rule, rule)) {
      const cells = convertStates(floating.piece.cells, floating.rule, rule);
      floating.converted = {
        rule,
        piece: { ...floating.piece, cells },
        isWhole: cells.equals(floating.piece.cells),
      };
    }
    return floating.converted.piece;
  }

  #float(piece: Piece, rule: Rule): void {
    this.#floating = { piece, rule };
    this.#session.ghost = this.#floatingOnBoard()!.cells;
  }

  #lay(piece: Piece, from?: Box): void {
    this.#trail.lay(piece, from);
    const { topology } = this.#session.universe.rule;
    if (!topology || boxHolds(boardBox(topology), piece.box)) return;
    const outside = piece.cells.erase(boardBox(topology)).population;
    if (outside > 0n)
      this.#session.notify(`Left out ${counted(outside, "cell")} that lay outside the board.`, "warning");
  }
}

export const createService = (session: Session): SelectionService => new SelectionService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    selection: SelectionService;
  }
}
