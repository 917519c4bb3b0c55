import type { Cell } from "@farlife/engine";
import type { App } from "../app/app.ts";
import type { BoardPoint, Drag, Tool } from "../stores/tools.ts";
import { cellsOfLine } from "./line.ts";

/** The right button, and a pen's eraser end. */
const ERASING_BUTTONS = [2, 5];
/** A finger leaves no mark until it has moved this far after this long, in case a second one joins it to pinch. */
const FINGER_DOUBT = { ms: 120, pixels: 8 };

type Ink = "draw" | "erase";

/** Someone who has only watched the board run, and clicks a ship, means to follow it. */
const isWatching = ({ tools, playback, board }: App): boolean =>
  tools.undecided && (playback.running || (board.generation > 0n && !board.canUndo));

class Stroke implements Drag {
  readonly #app: App;
  readonly #ink: Ink;
  readonly #start: BoardPoint;
  readonly #startTime = performance.now();
  /** The press may be meant for a ship. */
  readonly #mayPick: boolean;
  readonly #doubtMs: number;
  #last: Cell;
  #unsent: Cell[] = [];
  #begun = false;
  #inFlight = 0;

  constructor(app: App, ink: Ink, start: BoardPoint, byFinger: boolean) {
    this.#app = app;
    this.#ink = ink;
    this.#start = start;
    this.#last = [start.x, start.y];
    this.#mayPick = ink === "draw" && isWatching(app);
    this.#doubtMs = byFinger ? FINGER_DOUBT.ms : 0;
    if (!byFinger && !this.#mayPick) this.#send();
  }

  move(point: BoardPoint): void {
    this.#unsent.push(...cellsOfLine(this.#last, [point.x, point.y]));
    this.#last = [point.x, point.y];
    const isSure = performance.now() - this.#startTime >= this.#doubtMs && this.#hasLeft(point);
    if ((this.#begun || isSure) && this.#inFlight === 0) this.#send();
  }

  end(point: BoardPoint): void {
    // A camera that moves by itself would smear a click into a line.
    const { camera, notices, tools } = this.#app;
    if (!camera.locked) this.move(point);
    if (this.#begun || !this.#mayPick || this.#hasLeft(point)) return this.#send();
    void notices.attempt(async () => (await tools.onPick?.(this.#start, true)) || this.#send());
  }

  cancel(): void {
    if (this.#begun) this.#send();
  }

  #hasLeft({ screenX, screenY }: BoardPoint): boolean {
    return Math.hypot(screenX - this.#start.screenX, screenY - this.#start.screenY) > FINGER_DOUBT.pixels;
  }

  /** While the worker is busy with earlier cells, new ones wait and go out together. */
  #send(): void {
    const { worker, notices, tools } = this.#app;
    tools.undecided = false;
    const send = (order: () => Promise<void>): void => {
      this.#inFlight++;
      void notices.attempt(order).then(() => --this.#inFlight === 0 && this.#send());
    };
    if (!this.#begun)
      send(() => worker.board.beginStroke([this.#start.x, this.#start.y], this.#ink, tools.state));
    this.#begun = true;
    if (this.#unsent.length > 0) send(() => worker.board.continueStroke(this.#unsent.splice(0)));
  }
}

/** The draw or the erase tool. With either, the right button erases. */
export function pencil(app: App, ink: Ink): Tool {
  return {
    id: ink,
    cursor: ink === "draw" ? "crosshair" : "cell",
    press(point, event) {
      if (app.camera.value.zoom < 0) return null;
      return new Stroke(
        app,
        ERASING_BUTTONS.includes(event.button) ? "erase" : ink,
        point,
        event.pointerType === "touch",
      );
    },
  };
}
