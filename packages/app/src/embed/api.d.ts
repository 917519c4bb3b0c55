/** `import "farlife/viewer"` defines the element `<farlife-viewer>`. */

export interface FarlifeViewerEventMap extends Omit<HTMLElementEventMap, "error"> {
  /** The pattern is on show. */
  load: Event;
  /** The pattern could not be opened. */
  error: ErrorEvent;
  /** The generation or the population has changed. While it runs, this comes at most once a frame. */
  change: Event;
  play: Event;
  pause: Event;
}

/** Each property that can be set reflects the attribute of its name. Null leaves the choice to the pattern's script. */
export interface FarlifeViewer extends HTMLElement {
  /** A library name, an apgcode or a pattern's text. It outranks `src`, which outranks the element's own text. */
  pattern: string | null;
  src: string | null;
  /** Replaces the pattern's own rule. */
  rule: string | null;
  autoplay: boolean;
  /**
   * Follows the nearest ship or, if there is none, keeps the whole pattern in view. "X,Y" names a cell of the ship to
   * follow, in the first generation, and reads back as true.
   */
  get follow(): boolean;
  set follow(follow: boolean | string);
  grid: boolean;
  /** The attribute `no-controls`. */
  noControls: boolean;
  theme: "dark" | "light" | "auto" | null;
  /** The attribute `colour-by`. */
  colourBy: "behaviour" | "age" | null;
  /** Pixels a cell. */
  zoom: number | null;
  /** Generations a second. */
  speed: number | null;
  /** The generation at which it starts again. */
  loop: number | null;
  /** Pixels, or any CSS length, such as "100%", which reads back as null. The host's style sheet outranks them. */
  get width(): number | null;
  set width(width: number | string | null);
  get height(): number | null;
  set height(height: number | string | null);
  /** The address of the page that "Open in Farlife" opens. */
  page: string | null;

  /** Resolves when the pattern is on show, and rejects if it cannot be opened. Each pattern has its own. */
  readonly ready: Promise<void>;
  readonly generation: bigint;
  readonly population: bigint;
  /** True also while it waits off the screen. */
  readonly playing: boolean;

  play(): void;
  pause(): void;
  /** Pauses, and goes on by that many generations, after any earlier call has finished. */
  advance(generations: number | bigint): Promise<void>;
  /** Pauses, and goes back to the first generation and view. */
  reset(): Promise<void>;
  /** The present cells as RLE, or as macrocell if they are too many for that. */
  toRle(): Promise<string>;

  addEventListener<Name extends keyof FarlifeViewerEventMap>(
    name: Name,
    listener: (this: FarlifeViewer, event: FarlifeViewerEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "farlife-viewer": FarlifeViewer;
  }
}
