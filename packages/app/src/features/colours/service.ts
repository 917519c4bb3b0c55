import { highlightActivity, Tints, type ColourBy, type PixelWindow } from "@farlife/engine";
import { explain, isAbort } from "../../common/errors.ts";
import { Flag } from "../../common/flag.ts";
import type { Colouring } from "../../common/messages.ts";
import type { Session } from "../../worker/session.ts";
import { standInTints, type TintedWindow } from "./stand-in.ts";

/** How long a frame waits for its own colours, before it goes out with those of an earlier one. */
const PATIENCE_MS = { whileViewMoves: 40, otherwise: 400 };
/** A paused picture gets a closer look once it has stayed the same for this long. */
const SETTLING_MS = 120;

interface Result extends TintedWindow {
  /** Names the window and the board. */
  readonly subject: string;
  /** A closer look would tell no more. */
  readonly isFinal: boolean;
}

interface ColourJob {
  readonly subject: string;
  readonly isCloserLook: boolean;
  readonly controller: AbortController;
  readonly ended: Flag;
  /** A frame has gone out without its result. */
  isOverdue: boolean;
}

/** Colours frames by behaviour or by age. The work goes on in slices, one picture at a time, beside all else. */
export class ColourService {
  readonly #session: Session;
  #tints: Tints | null = null;
  #latest: Result | null = null;
  #job: ColourJob | null = null;
  #closerLook: ReturnType<typeof setTimeout> | undefined;
  #viewMoves = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  get isColouring(): boolean {
    return this.#tints !== null;
  }

  colourBy(by: ColourBy | null): void {
    if (by === (this.#tints?.by ?? null)) return;
    clearTimeout(this.#closerLook);
    this.#job?.controller.abort();
    this.#job = null;
    this.#latest = null;
    this.#tints = by && new Tints(by);
    this.#session.universe.showsAges = by === "age";
  }

  afterChange(): void {
    if (this.#session.isOutOfSight && !this.#job) this.#tints?.dispose();
  }

  async colour(window: PixelWindow, cells: Uint8Array): Promise<Colouring | null> {
    const tints = this.#tints;
    if (!tints) return null;
    const { rule } = this.#session.universe;
    const isRunning = this.#session.running || this.#session.straining;
    const subject = this.#subjectOf(window);
    clearTimeout(this.#closerLook);
    if (this.#latest?.subject !== subject) {
      if (!this.#job) await this.#waitFor(this.#start(tints, window, false));
      // A running board changes with every frame, so the work in hand is left to finish.
      else if (this.#job.subject !== subject && (!isRunning || this.#job.isCloserLook))
        this.#job.controller.abort();
    }
    this.#viewMoves = this.#session.viewMoves;
    if (tints !== this.#tints) return null;

    const { by } = tints;
    const latest = this.#latest;
    const isFresh = latest?.subject === subject;
    if (isFresh && !latest.isFinal && !isRunning) this.#lookCloserSoon(tints, latest);
    if (latest && !latest.tints)
      return { by, state: latest.isFinal || isRunning ? "too much" : "pending", tints: null };
    const pixels = isFresh ? latest.tints!.slice() : standInTints(latest, window, cells);
    if (by === "behaviour") highlightActivity(cells, pixels, window, rule);
    return { by, state: isFresh ? "shown" : "pending", tints: pixels };
  }

  #subjectOf({ x, y, scale, width, height }: PixelWindow): string {
    const { revision, generation } = this.#session.universe;
    return [revision, generation, x, y, scale, width, height].map((part) => part.toString(32)).join();
  }

  #start(tints: Tints, window: PixelWindow, isCloserLook: boolean): ColourJob {
    const subject = this.#subjectOf(window);
    const job = {
      subject,
      isCloserLook,
      controller: new AbortController(),
      ended: new Flag(),
      isOverdue: isCloserLook,
    };
    this.#job = job;
    void this.#work(job, tints, window);
    return job;
  }

  async #work(job: ColourJob, tints: Tints, window: PixelWindow): Promise<void> {
    const session = this.#session;
    const { subject, controller } = job;
    let result: Result | null = null;
    try {
      const pixels = await tints.draw(session.universe, window, controller.signal, job.isCloserLook);
      result = { subject, window, tints: pixels, isFinal: tints.isFinal };
    } catch (error) {
      if (!isAbort(error)) {
        session.notify(explain(error), "error");
        result = { subject, window, tints: null, isFinal: true };
      }
    }
    job.ended.raise();
    if (job !== this.#job) return;
    this.#job = null;
    this.#latest = result ?? this.#latest;
    if (job.isOverdue) session.redraw();
  }

  /** It looks up every so often, since a gesture may begin meanwhile. */
  async #waitFor(job: ColourJob): Promise<void> {
    const began = performance.now();
    while (job === this.#job) {
      const hasMoved = this.#session.viewMoves !== this.#viewMoves;
      const patience = hasMoved ? PATIENCE_MS.whileViewMoves : PATIENCE_MS.otherwise;
      if (performance.now() - began >= patience) break;
      await job.ended.lower(PATIENCE_MS.whileViewMoves);
    }
    job.isOverdue = true;
  }

  #lookCloserSoon(tints: Tints, { window, subject }: Result): void {
    this.#closerLook = setTimeout(() => {
      if (!this.#job && subject === this.#subjectOf(window)) this.#start(tints, window, true);
    }, SETTLING_MS);
  }
}

export const createService = (session: Session): ColourService => new ColourService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    colours: ColourService;
  }
}
