import { compareStructural, makeAutoObservable, observableRef } from "mobx";
import { shortNumber } from "../common/numbers.ts";
import { speedLabel, type Speed } from "../common/speed.ts";
import type { Frame, Playback, TaskId } from "../common/messages.ts";
import type { RemoteServices } from "../worker/remote.ts";
import type { OpenSetting } from "./setting.ts";
import type { TaskStore } from "./tasks.ts";

/** The real speed is measured from one change of generation to another, at least this far apart. */
const MEASURE_MS = 700;

export class PlaybackStore {
  running = false;
  accelerating = false;
  /** Waypoints or a film set the pace. */
  isScripted = false;
  /** Generations a second, as measured. */
  realSpeed = 0n;
  /** Where `goTo` is on its way to. */
  target: bigint | null = null;
  /** The task of the latest jump or step. */
  journey: TaskId | null = null;
  /** What acceleration or a replay has made of the chosen speed. It is never saved, and a fresh board starts without it. */
  passingSpeed: Speed | null = null;
  /** Goes up with each of the user's orders. */
  #order = 0;
  readonly #worker: RemoteServices;
  readonly #tasks: TaskStore;
  readonly #speed: OpenSetting<Speed>;
  #mark: { time: number; generation: bigint } | null = null;
  #lastGeneration = 0n;
  /** Names the board that the last frame showed. */
  #origin: number | null = null;

  constructor(worker: RemoteServices, tasks: TaskStore, speed: OpenSetting<Speed>) {
    this.#worker = worker;
    this.#tasks = tasks;
    this.#speed = speed;
    makeAutoObservable(this, { passingSpeed: observableRef });
  }

  get speed(): Speed {
    return this.passingSpeed ?? this.#speed.get();
  }

  /** What a speed control says. */
  get speedLabel(): string {
    return this.isScripted ? "Scripted" : speedLabel(this.speed);
  }

  /** Running, or on the way to a generation that is taking a while to reach. */
  get moving(): boolean {
    return this.running || this.#tasks.shown.some(({ id }) => id === this.journey);
  }

  /** How far one step goes. */
  get stride(): bigint {
    const { speed } = this;
    if (speed.kind === "steps") return 1n << BigInt(speed.exponent);
    return BigInt((speed.kind === "rate" && speed.stride) || 1);
  }

  play(): void {
    this.running = true;
    this.#send({ running: true, speed: this.speed, accelerating: this.accelerating });
  }

  /** Plays at a speed that is not saved, and holds until `forgetPassingSpeed` or the user's next choice. */
  playAt(speed: Speed): void {
    this.passingSpeed = speed;
    this.accelerating = false;
    this.play();
  }

  forgetPassingSpeed(): void {
    this.passingSpeed = null;
  }

  pause(): void {
    if (this.journey !== null) this.#tasks.end(this.journey);
    this.journey = null;
    this.running = false;
    this.#send({ running: false });
  }

  setSpeed(speed: Speed): void {
    this.#speed.set(speed);
    this.passingSpeed = null;
    this.accelerating = false;
    this.#send({ speed, accelerating: false });
  }

  /** A speed for this board alone. */
  suggestSpeed(speed: Speed | undefined): void {
    this.#speed.suggest(speed);
    this.#send({ speed: this.speed });
  }

  setAccelerating(accelerating: boolean): void {
    this.accelerating = accelerating;
    this.#send({ accelerating });
  }

  /** Goes back to the chosen speed. */
  stopAccelerating(): void {
    if (!this.accelerating) return;
    this.accelerating = false;
    this.passingSpeed = null;
    this.#send({ speed: this.speed, accelerating: false });
  }

  /** An order holds only what it changes, since the worker may have paused without the page knowing yet. */
  #send(change: Partial<Playback>): void {
    // This fails only with the worker, whose successor starts paused.
    this.#worker.board.changePlayback({ ...change, order: ++this.#order }).catch(() => {});
  }

  /** Pauses and goes there, forwards or back. */
  async goTo(generation: bigint): Promise<void> {
    const title = `Going to generation ${shortNumber(generation)}`;
    this.target = generation;
    try {
      await this.#travel(title, (task) => this.#worker.board.goTo(task, generation));
    } finally {
      if (this.target === generation) this.target = null;
    }
  }

  goBy(generations: bigint): Promise<void> {
    const title = generations < 0n ? "Going back" : "Going forward";
    return this.#travel(title, (task) => this.#worker.board.goBy(task, generations));
  }

  #travel(title: string, work: (task: TaskId) => Promise<void>): Promise<void> {
    return this.#tasks.run(title, (task) => {
      this.journey = task;
      return work(task);
    });
  }

  /** The worker pauses and speeds up by itself; that is news only once it has heard the latest order. */
  receive({ playback, isScripted, figures, stamp }: Frame): void {
    this.isScripted = isScripted;
    if (stamp.origin !== this.#origin) this.stopAccelerating();
    this.#origin = stamp.origin;
    if (playback.order === this.#order) {
      const { running, accelerating, speed } = playback;
      this.running = running;
      if (!running && figures.timeline.start === figures.timeline.end) this.passingSpeed = null;
      else if (running && accelerating && !compareStructural(speed, this.speed)) this.passingSpeed = speed;
    }
    this.#measure(figures.generation);
  }

  #measure(generation: bigint): void {
    const time = performance.now();
    const moved = generation !== this.#lastGeneration;
    this.#lastGeneration = generation;
    if (!this.moving || generation < (this.#mark?.generation ?? 0n)) {
      this.#mark = null;
      this.realSpeed = 0n;
    } else if (!this.#mark) this.#mark = { time, generation };
    else if (time - this.#mark.time > (moved ? MEASURE_MS : 4 * MEASURE_MS)) {
      const elapsed = BigInt(Math.round(time - this.#mark.time));
      this.realSpeed = ((generation - this.#mark.generation) * 1000n + elapsed / 2n) / elapsed;
      this.#mark = { time, generation };
    }
  }
}
