export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Button = "left" | "middle" | "right";

export interface TabOptions {
  /** WebKitGTK has `SharedArrayBuffer` only when asked, and Safari has it in any isolated page. */
  readonly sharedMemory?: boolean;
}

/** What the tests ask of a browser's one tab, in every engine. Input is real, but for a finger's in WebKit. */
export interface Tab {
  /** An empty folder that lasts as long as the tab. */
  readonly folder: string;
  /** The process whose descendants are the browser. */
  readonly processId: number;
  goTo(url: string): Promise<void>;
  reload(): Promise<void>;
  /** `script` is sent as source text. Its arguments and its result must survive JSON. */
  evaluate<Result, Arguments extends unknown[]>(
    script: (...args: Arguments) => Result,
    ...args: Arguments
  ): Promise<Awaited<Result>>;
  /** A key, or a chord such as "Control+z". */
  press(keys: string): Promise<void>;
  /** Presses at the first point, moves through the rest and lets go. One point is a click or a tap. */
  stroke(points: readonly Point[], by?: Button | "finger"): Promise<void>;
  hover(point: Point): Promise<void>;
  wheel(point: Point, deltaY: number): Promise<void>;
  upload(selector: string, path: string): Promise<void>;
  /** The bytes of the file that `start` has the page save. */
  download(start: () => Promise<void>): Promise<Buffer>;
  screenshot(): Promise<Buffer>;
  /** The errors that the page has thrown since the last call. */
  takeProblems(): Promise<string[]>;
  close(): Promise<void>;
}

/** Asks until the answer is truthy. A failure counts as no answer, since the page may be between two loads. */
export async function until<Value>(what: string, ask: () => Value): Promise<NonNullable<Awaited<Value>>> {
  const deadline = Date.now() + 30_000;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await ask();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await new Promise((done) => setTimeout(done, 40));
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
