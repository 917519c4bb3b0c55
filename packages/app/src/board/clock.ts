const FRAME_MS = 1000 / 60;
/** Ticks further apart than this were interrupted, and count for no more. */
const LONGEST_TICK_MS = 100;

/** Ticks on animation frames for as long as `tick` returns true, so that a board at rest costs nothing. */
export class Clock {
  readonly #tick: (elapsedMs: number) => boolean;
  #waiting = false;
  #last: number | null = null;

  constructor(tick: (elapsedMs: number) => boolean) {
    this.#tick = tick;
  }

  wake(): void {
    if (this.#waiting) return;
    this.#waiting = true;
    requestAnimationFrame((now) => {
      this.#waiting = false;
      if (this.#tick(this.#last === null ? FRAME_MS : Math.min(LONGEST_TICK_MS, now - this.#last)))
        this.wake();
      this.#last = this.#waiting ? now : null;
    });
  }
}
