import type { Stores } from "../app/app.ts";
import type { ScreenPoint } from "../common/camera.ts";
import type { BoardPoint, Drag, Tool } from "../stores/tools.ts";
import type { Gestures } from "./gestures.ts";
import { CLICK_PIXELS } from "./camera-gestures.ts";

type PointerStores = Stores<"viewer" | "notices" | "commands" | "tools">;

const DOUBLE_CLICK = { ms: 400, pixels: 24 };
const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
const LONG_PRESS_MS = 500;
/** A finger that is held still wanders this far. */
const LONG_PRESS_PIXELS = 8;

type Press =
  | { kind: "idle" }
  | { kind: "tool"; id: number; drag: Drag }
  /** Still a click, until it moves. `tool` is null for an Alt+click. */
  | { kind: "click"; id: number; point: BoardPoint; tool: Tool | null }
  | { kind: "gesture" };

const distance = (a: BoardPoint, b: BoardPoint): number =>
  Math.hypot(a.screenX - b.screenX, a.screenY - b.screenY);

/** Gives each press on the canvas to the current tool, to the gestures, or to the board's menu. */
export class PointerRouter {
  readonly #stores: PointerStores;
  readonly #canvas: HTMLCanvasElement;
  readonly #gestures: Gestures;
  #press: Press = { kind: "idle" };
  /** A right click or a finger that has yet to move. It opens the menu, when it is let go or has been held. */
  #menuPress: { readonly point: BoardPoint; readonly timer?: ReturnType<typeof setTimeout> } | null = null;
  #lastClick: { time: number; point: BoardPoint } | null = null;

  constructor(stores: PointerStores, canvas: HTMLCanvasElement, gestures: Gestures) {
    this.#stores = stores;
    this.#canvas = canvas;
    this.#gestures = gestures;
    // Caught on the way down, so that the choice is made before Pixi hears of the press.
    const notePress = (event: PointerEvent): void => {
      if (event.target === canvas) this.#down(event);
      // Two clicks on the board are no double click if something else was pressed between them.
      else this.#lastClick = null;
    };
    addEventListener("pointerdown", notePress, true);
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", () => this.#cancel());
    canvas.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType !== "touch" && stores.tools.setMouse(null),
    );
    addEventListener("blur", () => this.#cancel());
  }

  get holdsCamera(): boolean {
    return this.#press.kind === "tool" && this.#press.drag.holdsCamera === true;
  }

  #screenPoint({ clientX, clientY }: PointerEvent): ScreenPoint {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #boardPoint(event: PointerEvent): BoardPoint {
    this.#gestures.fold();
    return this.#stores.tools.pointAt(this.#screenPoint(event));
  }

  #down(event: PointerEvent): void {
    const { tools } = this.#stores;
    const id = event.pointerId;
    this.#cancel();
    this.#canvas.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    if (event.isTrusted) this.#canvas.setPointerCapture(id);
    tools.setCursor(null);
    tools.pin(null);
    tools.setMouse(event.isPrimary ? this.#screenPoint(event) : null);
    this.#press = { kind: "gesture" };
    if (event.isPrimary && event.button !== MIDDLE) {
      const point = this.#boardPoint(event);
      // On a Mac, Ctrl+click is the right click.
      const isControlClick = event.ctrlKey && event.button === LEFT && !tools.override;
      const tool = event.altKey || isControlClick ? null : tools.current;
      if (!tools.override)
        this.#awaitMenu(point, event.button === RIGHT || isControlClick, event.pointerType);
      const drag = tool?.press(point, event);
      if (drag) this.#press = { kind: "tool", id, drag };
      else if (event.button === LEFT) this.#press = { kind: "click", id, point, tool };
    }
    this.#gestures.allowDrag(this.#press.kind !== "tool");
  }

  #awaitMenu(point: BoardPoint, isRightClick: boolean, pointerType: string): void {
    if (isRightClick) this.#menuPress = { point };
    // Safari on an iPhone has no event for a long press.
    else if (pointerType === "touch")
      this.#menuPress = { point, timer: setTimeout(() => this.#openMenu(), LONG_PRESS_MS) };
  }

  #forgetMenu(): void {
    clearTimeout(this.#menuPress?.timer);
    this.#menuPress = null;
  }

  #openMenu(): void {
    const { commands, tools } = this.#stores;
    tools.pin(this.#menuPress!.point);
    this.#cancel();
    this.#gestures.allowDrag(false);
    void commands.run("board-menu");
  }

  #move(event: PointerEvent): void {
    const { tools } = this.#stores;
    const press = this.#press;
    if (event.isPrimary) tools.setMouse(this.#screenPoint(event));
    if (this.#menuPress && distance(this.#boardPoint(event), this.#menuPress.point) > LONG_PRESS_PIXELS)
      this.#forgetMenu();
    if (press.kind === "idle") tools.current.hover?.(this.#boardPoint(event));
    else if (press.kind === "gesture" || press.id !== event.pointerId) return;
    else if (press.kind === "tool") {
      const events = event.getCoalescedEvents?.() ?? [];
      for (const each of events.length > 0 ? events : [event]) press.drag.move(this.#boardPoint(each));
    } else if (distance(this.#boardPoint(event), press.point) >= CLICK_PIXELS)
      this.#press = { kind: "gesture" };
  }

  #up(event: PointerEvent): void {
    if (this.#menuPress && this.#menuPress.timer === undefined) return this.#openMenu();
    this.#forgetMenu();
    const press = this.#press;
    this.#press = { kind: "idle" };
    if (press.kind === "tool") press.drag.end(this.#boardPoint(event));
    else if (press.kind === "click") this.#click(press.point, press.tool, event.timeStamp);
  }

  #cancel(): void {
    this.#forgetMenu();
    if (this.#press.kind === "tool") this.#press.drag.cancel();
    this.#press = { kind: "idle" };
  }

  #click(point: BoardPoint, tool: Tool | null, time: number): void {
    const stores = this.#stores;
    const last = this.#lastClick;
    const isDouble =
      last && time - last.time < DOUBLE_CLICK.ms && distance(last.point, point) < DOUBLE_CLICK.pixels;
    this.#lastClick = isDouble ? null : { time, point };
    void stores.notices.attempt(() => {
      if (isDouble) return stores.viewer.dive(point);
      return tool?.click ? tool.click(point) : stores.tools.onPick?.(point);
    });
  }
}
