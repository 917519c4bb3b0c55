import type { Cell } from "@farlife/engine";
import type { Stores } from "../app/app.ts";
import type { BoardPoint, Drag, Tool } from "../stores/tools.ts";
import { cellsOfLine } from "./line.ts";
import { showsCells } from "./shown-cells.ts";

type PencilStores = Stores<"worker" | "board" | "camera" | "notices" | "tools">;

const RIGHT_BUTTON = 2;
/** The second is a pen's eraser end. */
const ERASING_BUTTONS = [RIGHT_BUTTON, 5];
/** A finger leaves no mark until it has moved this far after this long, in case a second one joins it to pinch. */
const FINGER_DOUBT = { ms: 120, pixels: 8 };

type Ink = "draw" | "erase";

class Stroke implements Drag {
  readonly holdsCamera = true;
  readonly #stores: PencilStores;
  readonly #ink: Ink;
  readonly #start: BoardPoint;
  readonly #startTime = performance.now();
  /** A first click on a live cell would draw nothing, so it may be meant for a ship. */
  readonly #mayPick: boolean;
  readonly #doubtMs: number;
  #last: BoardPoint;
  #unsent: Cell[] = [];
  #begun = false;
  #inFlight = 0;

  constructor(stores: PencilStores, ink: Ink, start: BoardPoint, event: PointerEvent) {
    const byFinger = event.pointerType === "touch";
    this.#stores = stores;
    this.#ink = ink;
    this.#start = start;
    this.#last = start;
    this.#mayPick = ink === "draw" && stores.tools.undecided && showsCells(stores.board.picture, start);
    this.#doubtMs = byFinger ? FINGER_DOUBT.ms : 0;
    // A right click that goes nowhere asks for the menu.
    if (!byFinger && !this.#mayPick && event.button !== RIGHT_BUTTON) this.#send();
  }

  move(point: BoardPoint): void {
    const { camera, tools } = this.#stores;
    // The line is the one that the pointer made on the screen, whatever the camera has done meanwhile.
    const from = tools.pointAt({ x: this.#last.screenX, y: this.#last.screenY });
    if (camera.value.zoom >= 0) this.#unsent.push(...cellsOfLine([from.x, from.y], [point.x, point.y]));
    this.#last = point;
    const isSure = performance.now() - this.#startTime >= this.#doubtMs && this.#hasLeft(point);
    if ((this.#begun || isSure) && this.#inFlight === 0) this.#send();
  }

  end(point: BoardPoint): void {
    const { notices, tools } = this.#stores;
    this.move(point);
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
    const { worker, notices, tools } = this.#stores;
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
export function pencil(stores: PencilStores, ink: Ink): Tool {
  return {
    id: ink,
    cursor: ink === "draw" ? "crosshair" : "cell",
    needsCells: true,
    press(point, event) {
      return new Stroke(stores, ERASING_BUTTONS.includes(event.button) ? "erase" : ink, point, event);
    },
  };
}
