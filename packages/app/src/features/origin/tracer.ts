import { makeAutoObservable, observableRef, when } from "mobx";
import type { Stores } from "../../app/app.ts";
import type { SideTrip } from "../../app/side-trips.ts";
import { toleranceOf } from "../../common/camera.ts";
import { explain, isAbort } from "../../common/errors.ts";
import { shortNumber } from "../../common/numbers.ts";
import type { Speed } from "../../common/speed.ts";
import type { BoardPoint } from "../../stores/tools.ts";
import type { Finding } from "./worker.ts";

export type OriginStores = Stores<
  | "viewer"
  | "worker"
  | "board"
  | "camera"
  | "playback"
  | "tasks"
  | "tools"
  | "trips"
  | "notices"
  | "ui"
  | "commands"
>;

const TOLERANCE_PIXELS = 24;
const SLOWLY: Speed = { kind: "rate", perSecond: 8 };
/** The playing goes on this long after the object has formed. */
const AFTERWARDS = 12n;

/** Shows how an object formed, on a side trip into a copy of the board's past. */
export class OriginTracer {
  finding: Finding | null = null;
  isAlone = false;
  /** The generation at which the user's own board waits. */
  homeGeneration = 0n;
  readonly #stores: OriginStores;
  readonly #trip: SideTrip = { start: "copy", onEnd: () => this.#forget() };
  #earlierTool = "pan";
  #stopPlaying = (): void => {};

  constructor(stores: OriginStores) {
    this.#stores = stores;
    makeAutoObservable(this, { finding: observableRef });
    const click = (point: BoardPoint): void => void stores.notices.attempt(() => this.trace(point));
    stores.tools.add({ id: "origin", cursor: "help", press: () => null, click });
  }

  get isPicking(): boolean {
    return this.#stores.tools.chosen.id === "origin";
  }

  /** Traces what is being followed or pointed at, and waits for clicks. */
  async begin(point: BoardPoint | null): Promise<void> {
    const { tools } = this.#stores;
    if (!this.isPicking) this.#earlierTool = tools.chosen.id;
    tools.choose("origin");
    if (point) await this.trace(point);
  }

  async trace({ x, y, generation }: BoardPoint): Promise<void> {
    const { tasks, worker, camera, playback, notices, trips } = this.#stores;
    this.#stopPlaying();
    // The board may have run on from the generation that was clicked in.
    await playback.goTo(generation);
    const tolerance = toleranceOf(camera.value, TOLERANCE_PIXELS);
    let finding: Finding | null;
    try {
      finding = await tasks.run("Looking back", (task) => worker.origin.trace(task, [x, y], tolerance));
    } catch (error) {
      if (isAbort(error)) throw error;
      // Such as "that is still changing", which is true of this generation only.
      return notices.show(explain(error), { kind: "error", scope: "cells" });
    }
    if (!finding) return notices.show("There is nothing there.", { scope: "cells" });
    if (finding.cause === "start") {
      const since = shortNumber(finding.generation);
      return notices.show(`That ${finding.name} has been there from the start, at generation ${since}.`);
    }
    // On a trip already, this one's or another's, the board that was traced is not the user's.
    if (!trips.current) {
      await trips.begin(this.#trip);
      this.update({ homeGeneration: generation });
    }
    const trip = trips.current;
    if (trip !== this.#trip)
      when(
        () => trips.current !== trip,
        () => this.#forget(),
      );
    this.update({ finding, isAlone: false });
    await this.play();
  }

  /** Goes back to just before the object formed, and plays slowly until just after. */
  async play(): Promise<void> {
    const { viewer, worker, camera, playback, board } = this.#stores;
    const finding = this.finding!;
    this.#stopPlaying();
    playback.pause();
    await worker.origin.reach(finding.from);
    if (this.finding !== finding) return;
    camera.fit(finding.stage);
    await playback.goTo(finding.from);
    await viewer.caughtUp();
    if (this.finding !== finding || board.generation !== finding.from) return;
    this.#stopPlaying();
    playback.playAt(SLOWLY);
    const stopWaiting = when(
      () => board.generation >= finding.generation + AFTERWARDS,
      () => this.#stopPlaying(),
    );
    this.#stopPlaying = () => {
      this.#stopPlaying = () => {};
      stopWaiting();
      // Another speed means that the user has taken over.
      if (playback.speed === SLOWLY) playback.pause();
      playback.forgetPassingSpeed();
    };
  }

  async toggleAlone(): Promise<void> {
    this.update({ isAlone: !this.isAlone });
    await this.#stores.worker.origin.showAlone(this.isAlone);
    if (this.finding) await this.play();
  }

  /** Goes back to the user's board as it was. */
  async goHome(): Promise<void> {
    const { trips } = this.#stores;
    if (trips.current === this.#trip) await trips.end();
    else this.#forget();
  }

  /** Leaves on screen what is there now. If the user's own timeline has that moment, their board only goes to it. */
  async stay(): Promise<void> {
    const { trips, worker, board, camera, playback } = this.#stores;
    if (trips.current !== this.#trip) return this.#forget();
    if (!(await worker.origin.isOnOwnTimeline())) return trips.keep();
    const { generation } = board;
    const { value } = camera;
    await trips.end();
    camera.set(value);
    await playback.goTo(generation);
  }

  #forget(): void {
    this.#stopPlaying();
    this.update({ finding: null, isAlone: false });
    if (this.isPicking) this.#stores.tools.choose(this.#earlierTool);
  }

  private update(changes: Partial<Pick<OriginTracer, "finding" | "homeGeneration" | "isAlone">>): void {
    Object.assign(this, changes);
  }
}
