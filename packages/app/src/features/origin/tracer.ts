import { makeAutoObservable, observableRef, when } from "mobx";
import type { App } from "../../app/app.ts";
import { cellsIn, type Camera } from "../../common/camera.ts";
import { shortNumber } from "../../common/numbers.ts";
import type { Speed } from "../../common/speed.ts";
import type { Stamp } from "../../common/stamp.ts";
import type { BoardPoint } from "../../stores/tools.ts";
import type { Finding } from "./worker.ts";

const TOLERANCE_PIXELS = 24;
const SLOWLY: Speed = { kind: "rate", perSecond: 8 };
/** The playing goes on this long after the object has formed. */
const AFTERWARDS = 12n;

/** A trip into the board's past. It ends when the user goes home, or changes the board and so makes it their own. */
export class Tracer {
  finding: Finding | null = null;
  isAlone = false;
  /** Where the user was before the trip. */
  home: { generation: bigint; camera: Camera } | null = null;
  readonly #app: App;
  #earlierTool = "pan";
  #stopWatchingBoard = (): void => {};
  #stopPlaying = (): void => {};

  constructor(app: App) {
    this.#app = app;
    makeAutoObservable(this, { finding: observableRef, home: observableRef });
    const click = (point: BoardPoint): void => void app.notices.attempt(() => this.trace(point));
    app.tools.add({ id: "origin", cursor: "help", press: () => null, click });
  }

  get isPicking(): boolean {
    return this.#app.tools.chosen.id === "origin";
  }

  /** Traces what is being followed or pointed at, and waits for clicks. */
  async begin(): Promise<void> {
    const { tools, camera, playback, board } = this.#app;
    if (!this.isPicking) this.#earlierTool = tools.chosen.id;
    tools.choose("origin");
    playback.pause();
    // Where a finger last touched says nothing of what is meant now.
    const isPointing = tools.cursor || (tools.mouse && matchMedia("(pointer: fine)").matches);
    const isFollowing = camera.locked && board.extras.follow?.target?.ship;
    if (isFollowing || isPointing) await this.trace(isFollowing ? tools.pointAt(camera.centre) : tools.aim);
  }

  async trace({ x, y, generation }: BoardPoint): Promise<void> {
    const { tasks, worker, camera, playback, notices } = this.#app;
    this.#stopPlaying();
    // The board may have run on from the generation that was clicked in.
    await playback.goTo(generation);
    const home = this.home ?? { generation, camera: camera.value };
    const tolerance = cellsIn(camera.value, TOLERANCE_PIXELS) + 2n;
    const finding = await tasks.run("Looking back", (task) =>
      worker.origin.trace(task, [x, y], tolerance, !this.home),
    );
    if (!finding) return notices.show("There is nothing there.");
    if (finding.cause === "start") {
      const since = shortNumber(finding.generation);
      return notices.show(`That ${finding.name} has been there from the start, at generation ${since}.`);
    }
    this.update({ finding, home, isAlone: false });
    await this.play();
  }

  /** Goes back to just before the object formed, and plays slowly until just after. */
  async play(): Promise<void> {
    const { worker, camera, playback, board } = this.#app;
    const finding = this.finding!;
    this.#stopPlaying();
    playback.pause();
    await this.#keepTripThrough(() => worker.origin.reach(finding.from));
    if (this.finding !== finding) return;
    camera.fit(finding.stage);
    await playback.goTo(finding.from);
    await this.#app.viewer.caughtUp();
    if (this.finding !== finding || board.generation !== finding.from) return;
    this.#stopPlaying();
    playback.playAt(SLOWLY);
    const forget = when(
      () => board.generation >= finding.generation + AFTERWARDS,
      () => this.#stopPlaying(),
    );
    this.#stopPlaying = () => {
      this.#stopPlaying = () => {};
      forget();
      // Another speed means that the user has taken over.
      if (playback.speed === SLOWLY) playback.pause();
      playback.forgetPassingSpeed();
    };
  }

  async toggleAlone(): Promise<void> {
    const { origin } = this.#app.worker;
    this.update({ isAlone: !this.isAlone });
    await this.#keepTripThrough(() => (this.isAlone ? origin.openAlone() : origin.closeAlone()));
    if (this.finding) await this.play();
  }

  /** Any change to the board but this one ends the trip. */
  async #keepTripThrough(change: () => Promise<Stamp>): Promise<void> {
    this.#stopWatchingBoard();
    const stamp = await change();
    this.#stopWatchingBoard();
    if (!this.finding) return;
    this.#stopWatchingBoard = when(
      () => !this.#app.board.isCurrent(stamp, "change"),
      () => this.end(),
    );
  }

  async copy(): Promise<void> {
    const { notices } = this.#app;
    try {
      await navigator.clipboard.writeText(this.finding!.reaction!.text);
      notices.show("Copied the reaction as RLE.");
    } catch {
      notices.show("The browser refused the clipboard. Show the reaction alone, and save it.", {
        kind: "warning",
      });
    }
  }

  async goHome(): Promise<void> {
    const { worker, camera, playback } = this.#app;
    const { home } = this;
    this.end();
    const generation = home && (await worker.origin.undoSteps());
    if (generation === null) return;
    camera.flyTo(home!.camera);
    await playback.goTo(generation);
  }

  /** Leaves the board where it is. */
  end(): void {
    this.#stopWatchingBoard();
    this.#stopPlaying();
    this.update({ finding: null, home: null, isAlone: false });
    if (this.isPicking) this.#app.tools.choose(this.#earlierTool);
  }

  private update(changes: Partial<Pick<Tracer, "finding" | "home" | "isAlone">>): void {
    Object.assign(this, changes);
  }
}
