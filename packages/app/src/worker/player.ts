import { minBig, type Universe } from "@farlife/engine";
import { isAbort } from "../common/errors.ts";
import { DEFAULT_SPEED, doubled, FLAT_OUT_EXPONENT } from "../common/speed.ts";
import { sleep } from "../common/flag.ts";
import type { Playback } from "../common/messages.ts";

const FRAME_MS = 1000 / 60;
/** Flat out, a batch of generations is sized to take between these times. */
const BATCH_MS = { least: 30, most: 120 };
/** While accelerating, the speed doubles this often, as long as the engine keeps up. */
const DOUBLING_MS = 400;

export interface PlayerListener {
  moved(): void;
  failed(error: unknown): void;
}

/** Generations at which a run pauses, and at which it goes back to `start`. */
export interface Cues {
  readonly start: bigint;
  readonly stop?: bigint;
  readonly loop?: bigint;
}

/** Advances the universe at the chosen speed. */
export class Player {
  state: Playback = { running: false, speed: DEFAULT_SPEED, accelerating: false, order: 0 };
  cues: Cues = { start: 0n };
  /** While it is set, it says how many generations each frame brings, whatever the speed. */
  pacer: (() => bigint) | null = null;
  readonly #universe: Universe;
  readonly #listener: PlayerListener;
  #run: AbortController | null = null;
  #flatOutExponent = 0;
  #sparedAt = 0;

  constructor(universe: Universe, listener: PlayerListener) {
    this.#universe = universe;
    this.#listener = listener;
  }

  /** Running, with no time to spare between batches. */
  get straining(): boolean {
    return this.state.running && performance.now() - this.#sparedAt > BATCH_MS.most;
  }

  change(change: Partial<Playback>): void {
    this.state = { ...this.state, ...change };
    this.#run?.abort();
    const run = this.state.running ? new AbortController() : null;
    this.#run = run;
    if (run) this.#play(run.signal).catch((error: unknown) => this.#stopped(run, error));
    this.#listener.moved();
  }

  pause(): void {
    this.change({ running: false });
  }

  #stopped(run: AbortController, error: unknown): void {
    if (run !== this.#run) return;
    this.pause();
    if (!isAbort(error)) this.#listener.failed(error);
  }

  /** Batches are powers of two, which HashLife does best. */
  #nextBatch(): { generations: bigint; interval: number } {
    if (this.pacer) return { generations: this.pacer(), interval: FRAME_MS };
    const { speed } = this.state;
    if (speed.kind === "steps") return { generations: 1n << BigInt(speed.exponent), interval: FRAME_MS };
    if (speed.kind === "flat-out") {
      const exponent = this.#flatOutExponent;
      return { generations: 1n << BigInt(exponent), interval: exponent === FLAT_OUT_EXPONENT ? FRAME_MS : 0 };
    }
    const stride = speed.stride ?? 1;
    const size = stride * 2 ** Math.max(0, Math.floor(Math.log2(speed.perSecond / stride / 60)));
    return { generations: BigInt(size), interval: (1000 * size) / speed.perSecond };
  }

  /** A loop shows its first generation in place of its last, so that one of a whole period has no seam. */
  async #runBatch(generations: bigint, signal: AbortSignal): Promise<void> {
    const universe = this.#universe;
    const { start, stop, loop } = this.cues;
    const options = { signal, onProgress: () => this.#listener.moved(), replay: true };
    const target = universe.generation + generations;
    if (stop !== undefined && universe.generation < stop && stop <= minBig(target, loop ?? target)) {
      await universe.advance(stop - universe.generation, options);
      if (!signal.aborted) this.pause();
    } else if (loop === undefined || target < loop) await universe.advance(generations, options);
    else if (universe.timeline.start > start) universe.reset();
    // What is left of the batch is run too, unless that could pass the stop.
    else await universe.goTo(start + (stop ? 0n : (target - start) % (loop - start)), options);
  }

  async #play(signal: AbortSignal): Promise<void> {
    let due = performance.now();
    let doubledAt = due;
    let restedAt = due;
    this.#flatOutExponent = 0;
    this.#sparedAt = due;
    while (!signal.aborted) {
      const { generations, interval } = this.#nextBatch();
      const began = performance.now();
      await this.#runBatch(generations, signal);
      if (signal.aborted) return;
      this.#listener.moved();
      const now = performance.now();
      const took = now - began;
      if (this.state.speed.kind === "flat-out") {
        if (took < BATCH_MS.least && this.#flatOutExponent < FLAT_OUT_EXPONENT) this.#flatOutExponent++;
        if (took > BATCH_MS.most && this.#flatOutExponent > 0) this.#flatOutExponent--;
      }
      if (this.state.accelerating && took < BATCH_MS.most && now - doubledAt > DOUBLING_MS) {
        this.state = { ...this.state, speed: doubled(this.state.speed) };
        doubledAt = now;
      }
      // Lost time is made up for a few frames at most. A long advance has let messages in by itself.
      due = Math.max(due + interval, now - 3 * FRAME_MS);
      if (took > BATCH_MS.least) restedAt = now;
      if (due > now) this.#sparedAt = due;
      if (due > now || now - restedAt > FRAME_MS) {
        await sleep(Math.max(0, due - now));
        restedAt = performance.now();
      }
    }
  }
}
