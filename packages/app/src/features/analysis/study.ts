import { DEFAULT_MAX_GENERATIONS, type Box } from "@farlife/engine";
import { makeAutoObservable, observableRef, reaction } from "mobx";
import type { App } from "../../app/app.ts";
import { cellsIn } from "../../common/camera.ts";
import { fitCamera } from "../../common/camera.ts";
import type { Setting } from "../../stores/settings.ts";
import type { BoardPoint } from "../../stores/tools.ts";
import type { TaskId } from "../../common/messages.ts";
import { zoomToVisit } from "./approach.ts";
import { followAt } from "./follow.ts";
import type { cardView } from "./card.ts";
import type { CensusReport } from "./study-service.ts";
import type { Verdict } from "./verdict.ts";

const TOLERANCE_PIXELS = 24;

/** One object of the census, as the user goes through them. Ships have no box, since they are followed. */
export interface Visit {
  readonly row: number;
  readonly member: number;
  readonly box: Box | null;
}

/** What the user has asked about the board, and the answers. */
export class StudyStore {
  verdict: Verdict | null = null;
  showsFacts = false;
  census: CensusReport | null = null;
  visit: Visit | null = null;
  readonly #app: App;
  /** In decimal, as JSON has no bigints. */
  readonly #limit: Setting<string>;
  /** Loaded with the first verdict. */
  #cardView: typeof cardView | undefined;
  #questions = 0;

  constructor(app: App) {
    const { board } = (this.#app = app);
    const isCount = (value: unknown): boolean => typeof value === "string" && /^\d{1,1234}$/.test(value);
    this.#limit = app.settings.define("analysis.limit", String(DEFAULT_MAX_GENERATIONS), isCount);
    makeAutoObservable(this, { verdict: observableRef, census: observableRef, visit: observableRef });
    reaction(
      () => this.verdict && !board.isCurrent(this.verdict.stamp, "run"),
      (isStale) => isStale && this.update({ verdict: null }),
    );
    reaction(
      () => this.census && !board.isCurrent(this.census.stamp, "board"),
      (isStale) => isStale && this.update({ census: null, visit: null }),
    );
  }

  get card(): unknown {
    return this.verdict && this.#cardView!(this.#app, this, this.verdict);
  }

  /** The most generations that a question may run. */
  get limit(): bigint {
    return BigInt(this.#limit.get());
  }

  set limit(limit: bigint) {
    this.#limit.set(String(limit));
  }

  /** The objects of the census are no longer, or not yet, the ones on the board. */
  get isCensusStale(): boolean {
    const { board } = this.#app;
    if (!this.census || !board.isCurrent(this.census.stamp, this.census.settledAt === null ? "cells" : "run"))
      return true;
    return board.generation < (this.census.settledAt ?? 0n);
  }

  /** The object that was last identified or visited. */
  get highlight(): Box | null {
    if (this.verdict?.box && this.#app.board.isCurrent(this.verdict.stamp, "cells")) return this.verdict.box;
    return this.isCensusStale ? null : (this.visit?.box ?? null);
  }

  update(changes: Partial<Pick<StudyStore, "verdict" | "showsFacts" | "census" | "visit">>): void {
    Object.assign(this, changes);
  }

  /** Only the answer to the latest question is shown. */
  async #ask(question: (task: TaskId) => Promise<Verdict | null>, showsFacts: boolean): Promise<boolean> {
    const number = ++this.#questions;
    const [verdict, card] = await Promise.all([
      this.#app.tasks.run("Identifying", question),
      import("./card.ts"),
    ]);
    this.#cardView = card.cardView;
    if (number === this.#questions) this.update({ verdict, showsFacts });
    return verdict !== null;
  }

  /** Given a period, it tests that one. */
  async identifyBoard(period?: bigint): Promise<void> {
    const { worker, board, notices } = this.#app;
    if (board.population === 0n) return notices.show("The board is empty.");
    await this.#ask((task) => worker.study.identifyBoard(task, this.limit, period), true);
  }

  /** False if there is nothing near the point. */
  identifyAt({ x, y }: BoardPoint): Promise<boolean> {
    const { worker, camera } = this.#app;
    const tolerance = cellsIn(camera.value, TOLERANCE_PIXELS) + 2n;
    return this.#ask(
      (task) => worker.study.identifyAt(task, this.limit, [x, y], tolerance),
      this.showsFacts && this.verdict !== null,
    );
  }

  async settle(): Promise<void> {
    const { tasks, worker, board, camera } = this.#app;
    const { generation } = board;
    const census = await tasks.run("Running until settled", (task) => worker.study.settle(task, this.limit));
    this.update({ census, visit: null });
    if (census.generation > generation && census.population > 0n && !camera.locked) await this.fitCore();
  }

  /** Goes to the next object of a row of the census. */
  async visitNext(row: number): Promise<void> {
    const { camera, worker, board } = this.#app;
    const { count, kind } = this.census!.rows[row];
    const member = this.visit?.row === row ? (this.visit.member + 1) % count : 0;
    const { generation } = board;
    this.update({ visit: { row, member, box: null }, verdict: null });
    const box = await worker.study.placeOf(row, member, generation);
    if (!box) return;
    const destination = { ...fitCamera(box, camera.size), zoom: zoomToVisit(box, camera.view) };
    if (kind === "spaceship")
      return void (await followAt(this.#app, destination, { generation, closeIn: true }));
    this.update({ visit: { row, member, box } });
    camera.flyTo(destination);
  }

  async fitCore(): Promise<void> {
    const { tasks, worker, camera, notices } = this.#app;
    const core = await tasks.run("Finding the core", (task) => worker.study.core(task));
    if (core) camera.fit(core);
    else notices.show("The board is empty.");
  }
}
