import { boardBox, maxBig, type Box, type Cell, type Pattern, type PatternInfo } from "@farlife/engine";
import { visibleBox, type View } from "../common/camera.ts";
import { ratio, shortNumber } from "../common/numbers.ts";
import type { Scope, Stamp } from "../common/stamp.ts";
import { restoreBackup } from "./backups.ts";
import type { Backup, EngineOptions, Playback, Rewrite, TaskId } from "../common/messages.ts";
import type { Session } from "./session.ts";

const SMALL_BOARD_SIDE = 256;

/** What the shell itself asks of the universe. */
export class BoardService {
  readonly #session: Session;
  /** The state that the stroke being drawn leaves. */
  #strokeState = 1;
  /** The step that is under way. */
  #step: { readonly to: bigint; readonly stamp: Stamp } | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  stamp(): Stamp {
    return this.#session.stamp;
  }

  isCurrent(stamp: Stamp, scope: Scope): boolean {
    return this.#session.isCurrent(stamp, scope);
  }

  restore(backup: Backup): void {
    restoreBackup(this.#session, backup);
  }

  setView(view: View, moves: number, lock: number | null): void {
    this.#session.view = view;
    this.#session.viewMoves = moves;
    this.#session.cameraLock = lock;
  }

  configure(options: EngineOptions): void {
    const { universe } = this.#session;
    universe.heatDecay = options.heatDecay;
    universe.maxMemoryMiB = options.maxMemoryMiB;
    universe.algorithm = options.algorithm;
    this.#session.display = options.display;
    this.#session.isOutOfSight = options.isOutOfSight ?? false;
  }

  changePlayback(change: Partial<Playback>): void {
    this.#session.player.change(change);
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
    this.#step = null;
    const { start } = universe.timeline;
    const from = generation < universe.generation ? start : universe.generation;
    const onProgress = (reached: bigint): void =>
      report({ fraction: ratio(reached - from, generation - from), text: `at ${shortNumber(reached)}` });
    await universe.goTo(generation, { signal, onProgress });
  }

  /** Steps add up, however fast they come, unless the board is changed between them. Going back stops at the start of the timeline. */
  async goBy(task: TaskId, generations: bigint): Promise<void> {
    const { universe, stamp } = this.#session;
    const earlier = this.#step;
    const from =
      earlier && this.#session.isCurrent(earlier.stamp, "change") ? earlier.to : universe.generation;
    const step = { to: maxBig(universe.timeline.start, from + generations), stamp };
    const arrival = this.goTo(task, step.to);
    this.#step = step;
    try {
      await arrival;
    } finally {
      if (this.#step === step) this.#step = null;
    }
  }

  /** `toggle` flips the first cell, and the rest of the stroke does as that did. */
  beginStroke([x, y]: Cell, ink: "draw" | "erase" | "toggle", state = 1): void {
    const { universe } = this.#session;
    const isInked = (): boolean => universe.snapshot({ x, y, width: 1n, height: 1n }).stateAt(x, y) === state;
    this.#strokeState = ink === "erase" || (ink === "toggle" && isInked()) ? 0 : state;
    universe.setCells([[x, y]], this.#strokeState);
  }

  continueStroke(cells: readonly Cell[]): void {
    this.#session.universe.setCells(cells, this.#strokeState, { merge: true });
  }

  /** Says what the camera needs to know in order to show the outcome. */
  rewrite(how: Rewrite): { isAnotherBoard: boolean; isInSight: boolean; unseenChange: Box | null } {
    const session = this.#session;
    const { universe, stamp, view } = session;
    const before = universe.pattern;
    session.pause();
    universe[how]();
    const isAnotherBoard = !session.isCurrent(stamp, "board");
    const isSameMoment = !isAnotherBoard && how !== "reset" && universe.generation === stamp.generation;
    const visible = visibleBox(view);
    const shows = (pattern: Pattern): boolean => pattern.crop(visible).population > 0n;
    if (!isSameMoment) return { isAnotherBoard, isInSight: shows(universe.pattern), unseenChange: null };
    const change = before.xor(universe.pattern);
    return { isAnotherBoard, isInSight: true, unseenChange: shows(change) ? null : change.bounds };
  }

  /** Whether the board was edited once it had begun to run. A script's timed pastes do not count. */
  hasLaterEdits(): boolean {
    const { generation, stretches, timeline } = this.#session.universe;
    return generation > timeline.start && stretches.tip.first > timeline.start;
  }

  setInfo(info: PatternInfo): void {
    this.#session.pause();
    this.#session.universe.setInfo(info);
  }

  forgetHistory(): void {
    this.#session.universe.forgetHistory();
  }

  measure(): { bounds: Box | null; generation: bigint; population: bigint } {
    const { bounds, generation, population } = this.#session.universe;
    return { bounds, generation, population };
  }

  isHexagonal(): boolean {
    return this.#session.universe.rule.grid === "hexagonal";
  }

  /** What "fit" frames: the live cells, or the whole of a bounded board unless they would be lost on it. */
  extent(): Box | null {
    const { rule, bounds } = this.#session.universe;
    const { topology } = rule;
    if (!topology || topology.width === 0 || topology.height === 0) return bounds;
    const patternSide = bounds ? Number(maxBig(bounds.width, bounds.height)) : Infinity;
    const isVast = Math.max(topology.width, topology.height) > Math.max(SMALL_BOARD_SIDE, 8 * patternSide);
    return isVast ? bounds : boardBox(topology);
  }
}

declare module "./remote.ts" {
  interface Services {
    board: BoardService;
  }
}
