import { boardBox, FarlifeError, type Box, type Cell } from "@farlife/engine";
import { visibleBox, type View } from "../camera.ts";
import { ratio, shortNumber } from "../numbers.ts";
import { BackupMaker, restoreBackup } from "./backups.ts";
import { FrameMaker } from "./frames.ts";
import type { Backup, EngineOptions, Frame, Playback, TaskId } from "./messages.ts";
import { nearestLiveCell } from "./nearest.ts";
import type { Session } from "./session.ts";

/** What the shell itself asks of the universe. */
export class BoardService {
  readonly #session: Session;
  readonly #frames: FrameMaker;
  readonly #backups: BackupMaker;
  /** Whether the stroke being drawn brings cells to life. */
  #strokeAlive = true;

  constructor(session: Session) {
    this.#session = session;
    this.#frames = new FrameMaker(session);
    this.#backups = new BackupMaker(session);
  }

  /** Resolves once something has changed since the last frame. */
  nextFrame(): Promise<Frame> {
    return this.#frames.next();
  }

  nextBackup(): Promise<Backup> {
    return this.#backups.next();
  }

  restore(backup: Backup): void {
    restoreBackup(this.#session, backup);
  }

  setView(view: View, moves: number, lock: number | null): void {
    this.#frames.setView(view, moves, lock);
  }

  configure(options: EngineOptions): void {
    const { universe } = this.#session;
    universe.heatDecay = options.heatDecay;
    universe.maxMemoryMiB = options.maxMemoryMiB;
    universe.algorithm = options.algorithm;
    this.#frames.softwareGraphics = options.softwareGraphics;
  }

  setPlayback(playback: Playback): void {
    this.#session.player.set(playback);
  }

  beginTask(id: TaskId): void {
    this.#session.beginTask(id);
  }

  endTask(id: TaskId): void {
    this.#session.endTask(id);
  }

  async goTo(task: TaskId, generation: bigint): Promise<void> {
    const { universe } = this.#session;
    const { signal, report } = this.#session.task(task);
    this.#session.pause();
    const { start } = universe.timeline;
    if (generation < start) {
      throw new FarlifeError("input", `the timeline starts at generation ${shortNumber(start)}`);
    }
    const from = generation < universe.generation ? start : universe.generation;
    const onProgress = (reached: bigint): void =>
      report({ fraction: ratio(reached - from, generation - from), text: `at ${shortNumber(reached)}` });
    await universe.goTo(generation, { signal, onProgress });
  }

  async goBy(task: TaskId, generations: bigint): Promise<void> {
    this.#session.pause();
    await this.goTo(task, this.#session.universe.generation + generations);
  }

  /** `toggle` flips the first cell, and the rest of the stroke does as that did. */
  beginStroke([x, y]: Cell, ink: "draw" | "erase" | "toggle"): void {
    const { universe } = this.#session;
    const isDead = (): boolean => universe.snapshot({ x, y, width: 1n, height: 1n }).population === 0n;
    this.#strokeAlive = ink === "toggle" ? isDead() : ink === "draw";
    universe.setCells([[x, y]], this.#strokeAlive);
  }

  continueStroke(cells: readonly Cell[]): void {
    this.#session.universe.setCells(cells, this.#strokeAlive, { merge: true });
  }

  rewrite(how: "undo" | "redo" | "reset" | "clear"): void {
    this.#session.pause();
    this.#session.universe[how]();
  }

  forgetHistory(): void {
    this.#session.universe.forgetHistory();
  }

  measure(): { bounds: Box | null; generation: bigint; population: bigint } {
    const { bounds, generation, population } = this.#session.universe;
    return { bounds, generation, population };
  }

  /** What "fit" frames: the live cells, or the whole of a bounded board. */
  extent(): Box | null {
    const { rule, bounds } = this.#session.universe;
    const { topology } = rule;
    return topology && topology.width > 0 && topology.height > 0 ? boardBox(topology) : bounds;
  }

  /** Prefers the cells in view, which are cheaper to get than the whole board. */
  nearestCell(x: bigint, y: bigint): { x: bigint; y: bigint } | null {
    const { universe, view } = this.#session;
    return (
      nearestLiveCell(universe.snapshot(visibleBox(view)), x, y) ?? nearestLiveCell(universe.pattern, x, y)
    );
  }
}
