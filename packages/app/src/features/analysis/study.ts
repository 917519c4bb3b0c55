import { DEFAULT_MAX_GENERATIONS, type Box } from "@farlife/engine";
import { makeAutoObservable, observableRef, reaction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { fitCamera, toleranceOf } from "../../common/camera.ts";
import type { Setting } from "../../stores/settings.ts";
import type { BoardPoint } from "../../stores/tools.ts";
import type { TaskId } from "../../common/messages.ts";
import { zoomToVisit } from "../follow/approach.ts";
import { followAt, type FollowStores } from "../follow/follow.ts";
import type { CardControls, cardView } from "./card.ts";
import type { CensusReport } from "./study-service.ts";
import type { Verdict } from "./verdict.ts";

export type StudyStores = Stores<"board" | "camera" | "notices" | "settings" | "tasks" | "ui" | "worker"> &
  FollowStores;

const TOLERANCE_PIXELS = 24;

/** One object of the census, as the user goes through them. Ships have no box, since they are followed. */
export interface Visit {
  readonly row: number;
  readonly member: number;
  readonly box: Box | null;
}

/** What the user has asked about the board, and the answers. */
export class StudyStore implements CardControls {
  verdict: Verdict | null = null;
  showsFacts = false;
  census: CensusReport | null = null;
  visit: Visit | null = null;
  readonly #stores: StudyStores;
  /** In decimal, as JSON has no bigints. */
  readonly #limit: Setting<string>;
  /** Loaded with the first verdict. */
  #cardView: typeof cardView | undefined;
  #questions = 0;

  constructor(stores: StudyStores) {
    const { board } = stores;
    this.#stores = stores;
    const isCount = (value: unknown): boolean => typeof value === "string" && /^\d{1,1234}$/.test(value);
    this.#limit = stores.settings.define("analysis.limit", String(DEFAULT_MAX_GENERATIONS), isCount);
    makeAutoObservable(this, {
      verdict: observableRef,
      census: observableRef,
      visit: observableRef,
      showFacts: false,
    });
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
    return this.verdict && this.#cardView!(this.#stores, this, this.verdict);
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
    const { board } = this.#stores;
    if (!this.census || !board.isCurrent(this.census.stamp, this.census.settledAt === null ? "cells" : "run"))
      return true;
    return board.generation < (this.census.settledAt ?? 0n);
  }

  /** The object that was last identified or visited. */
  get highlight(): Box | null {
    if (this.verdict?.isPart && this.#stores.board.isCurrent(this.verdict.stamp, "cells"))
      return this.verdict.box;
    return this.isCensusStale ? null : (this.visit?.box ?? null);
  }

  update(changes: Partial<Pick<StudyStore, "verdict" | "showsFacts" | "census" | "visit">>): void {
    Object.assign(this, changes);
  }

  /** Only the answer to the latest question is shown. */
  async #ask(question: (task: TaskId) => Promise<Verdict | null>, showsFacts: boolean): Promise<boolean> {
    const number = ++this.#questions;
    const [verdict, card] = await Promise.all([
      this.#stores.tasks.run("Identifying", question),
      import("./card.ts"),
    ]);
    this.#cardView = card.cardView;
    if (number !== this.#questions) return verdict !== null;
    this.update({ verdict });
    this.showFacts(showsFacts);
    return verdict !== null;
  }

  /** The subject may have to move out from under the card. This is not a MobX action, so that the card is drawn before that. */
  showFacts(showsFacts: boolean): void {
    const { camera } = this.#stores;
    this.update({ showsFacts });
    const box = this.verdict?.box;
    if (!box || camera.locked) return;
    // Someone who has zoomed in on a part of the subject is not looking at the whole.
    const { width, height } = camera.rectOf(box);
    if (width <= camera.size.width && height <= camera.size.height) camera.bringIntoView(box);
  }

  closeCard(): void {
    this.update({ verdict: null });
  }

  /** Follows the ship or engine on the card, from where it was when it was judged. */
  async followSubject(): Promise<void> {
    const { anchor, velocity, stamp } = this.verdict!;
    const [x, y] = anchor!;
    this.closeCard();
    await followAt(this.#stores, { x, y, velocity: velocity! }, { generation: stamp.generation });
  }

  /** Given a period, it tests that one. */
  async identifyBoard(period?: bigint): Promise<void> {
    const { worker, board, notices } = this.#stores;
    if (board.population === 0n) return notices.show("The board is empty.");
    await this.#ask((task) => worker.study.identifyBoard(task, this.limit, period), true);
  }

  /** False if there is nothing near the point. */
  identifyAt({ x, y }: BoardPoint): Promise<boolean> {
    const { worker, camera } = this.#stores;
    const tolerance = toleranceOf(camera.value, TOLERANCE_PIXELS);
    return this.#ask(
      (task) => worker.study.identifyAt(task, this.limit, [x, y], tolerance),
      this.showsFacts && this.verdict !== null,
    );
  }

  async settle(): Promise<void> {
    const { tasks, worker, board, camera } = this.#stores;
    const { generation } = board;
    const census = await tasks.run("Running until settled", (task) => worker.study.settle(task, this.limit));
    this.update({ census, visit: null });
    if (census.generation <= generation || census.population === 0n || camera.locked) return;
    const { value } = camera;
    const core = await this.#findCore();
    // Meanwhile the user may have gone somewhere, such as to a row's object.
    if (core && camera.value === value && !camera.locked && !this.visit) camera.fit(core);
  }

  /** Goes to the next object of a row of the census. */
  async visitNext(row: number): Promise<void> {
    const { camera, worker, board } = this.#stores;
    const { count, kind } = this.census!.rows[row];
    const member = this.visit?.row === row ? (this.visit.member + 1) % count : 0;
    const { generation } = board;
    this.update({ visit: { row, member, box: null }, verdict: null });
    const box = await worker.study.placeOf(row, member, generation);
    if (!box) return;
    const destination = { ...fitCamera(box, camera.size), zoom: zoomToVisit(box, camera.view) };
    if (kind === "spaceship")
      return void (await followAt(this.#stores, destination, { generation, closeIn: true }));
    this.update({ visit: { row, member, box } });
    camera.flyTo(destination);
  }

  #findCore(): Promise<Box | null> {
    const { tasks, worker } = this.#stores;
    return tasks.run("Finding the core", (task) => worker.study.core(task));
  }

  async fitCore(): Promise<void> {
    const { camera, notices } = this.#stores;
    const core = await this.#findCore();
    if (core) camera.fit(core);
    else notices.show("The board is empty.");
  }
}
