import { makeAutoObservable, observableRef } from "mobx";
import { toCell, type CellPoint, type ScreenPoint } from "../common/camera.ts";
import { hasMouse } from "../common/device.ts";
import type { BoardStore } from "./board.ts";
import type { CameraStore } from "./camera.ts";
import type { PlaybackStore } from "./playback.ts";

export interface BoardPoint extends CellPoint {
  readonly screenX: number;
  readonly screenY: number;
  /** The generation that was on the screen. */
  readonly generation: bigint;
}

/** A press that a tool has taken. It gets `end` or `cancel`, never both. */
export interface Drag {
  /** The wheel does nothing until it ends. */
  readonly holdsCamera?: boolean;
  move(point: BoardPoint): void;
  end(point: BoardPoint): void;
  cancel(): void;
}

export interface Tool {
  readonly id: string;
  /** A CSS cursor. */
  readonly cursor: string;
  /** It works on single cells, and so gives way to Pan while they are smaller than a pixel. */
  readonly needsCells?: boolean;
  /** A left or right button, a pen or one finger went down. Null leaves the drag to pan the board. */
  press(point: BoardPoint, event: PointerEvent): Drag | null;
  hover?(point: BoardPoint): void;
  /** A press that the tool left alone ended without moving. */
  click?(point: BoardPoint): void;
  /** For an override: the user has chosen another tool, so it must give the pointer back. */
  cancel?(): void;
}

const PAN: Tool = { id: "pan", cursor: "grab", press: () => null };

/** Choosing a tool that needs cells from far out zooms in to this. */
const WORKING_ZOOM = 3;

/** Which tool has the pointer, and where the pointer is. A tool's button is lit when it is the `current` one. */
export class ToolStore {
  chosen: Tool = PAN;
  /** Takes the pointer from the chosen tool for a while. */
  override: Tool | null = null;
  /** Where the mouse is over the board. */
  mouse: ScreenPoint | null = null;
  /** The cell that the keyboard points at, while that cursor is on. */
  cursor: CellPoint | null = null;
  /** Where the board's menu was opened, while it or the command that was chosen in it lasts. */
  pinned: BoardPoint | null = null;
  chosenState = 1;
  /** The user has yet to choose a tool or to draw, so the pencil is not known to be what they mean. */
  undecided = true;
  /** Called for a click that no tool wanted, or an Alt+click. Says whether it found something to follow. */
  onPick: ((point: BoardPoint, shipsOnly?: boolean) => Promise<boolean>) | null = null;
  /** Whether a point is on the selection. */
  isOnSelection: (point: BoardPoint) => boolean = () => false;
  readonly #all = new Map([[PAN.id, PAN]]);
  readonly #camera: CameraStore;
  readonly #board: BoardStore;
  readonly #playback: PlaybackStore;

  constructor(camera: CameraStore, board: BoardStore, playback: PlaybackStore) {
    this.#playback = playback;
    this.#camera = camera;
    this.#board = board;
    makeAutoObservable(this, {
      chosen: observableRef,
      override: observableRef,
      mouse: observableRef,
      cursor: observableRef,
      pinned: observableRef,
      onPick: false,
      isOnSelection: false,
      pointAt: false,
    });
  }

  get current(): Tool {
    if (this.override) return this.override;
    const isTooFarOut = this.chosen.needsCells && this.#camera.value.zoom < 0;
    // Someone who has done nothing but run the board means to look around it, and to follow its ships.
    const isWatching = this.undecided && this.#playback.running;
    return isTooFarOut || isWatching ? PAN : this.chosen;
  }

  /** The state that the pencil draws. */
  get state(): number {
    return this.chosenState < this.stateCount ? this.chosenState : 1;
  }

  get stateCount(): number {
    return this.#board.ruleData?.states ?? 2;
  }

  /** Under the board's menu, the keyboard's cursor or the mouse. */
  get pointer(): BoardPoint | null {
    if (this.pinned) return this.pinned;
    if (!this.cursor) return this.mouse && this.pointAt(this.mouse);
    const { x, y } = this.#camera.centreOfCell(this.cursor.x, this.cursor.y);
    return { ...this.cursor, screenX: x, screenY: y, generation: this.#board.generation };
  }

  /** The pointer, unless it is only where a finger last touched, which says nothing of what is meant now. */
  get pointedAt(): BoardPoint | null {
    return this.pinned || this.cursor || hasMouse() ? this.pointer : null;
  }

  /** Where a key should act: at the pointer, or else at the centre. */
  get aim(): BoardPoint {
    return this.pointer ?? this.pointAt(this.#camera.centre);
  }

  pointAt(point: ScreenPoint): BoardPoint {
    const cell = toCell(this.#camera.view, point);
    return { ...cell, screenX: point.x, screenY: point.y, generation: this.#board.generation };
  }

  add(tool: Tool, { isFirstChoice = false }: { isFirstChoice?: boolean } = {}): void {
    this.#all.set(tool.id, tool);
    if (isFirstChoice) this.chosen = tool;
  }

  choose(id: string): void {
    this.chosen = this.#all.get(id)!;
    this.undecided = false;
    this.override?.cancel?.();
  }

  /** Chooses a tool at the user's word, and zooms in if it could not be used from here. */
  pickUp(id: string): void {
    this.choose(id);
    if (this.chosen.needsCells && this.#camera.value.zoom < 0)
      this.#camera.flyTo({ ...this.#camera.value, zoom: WORKING_ZOOM });
  }

  drawWith(state: number): void {
    this.chosenState = state;
    this.pickUp("draw");
  }

  pin(point: BoardPoint | null): void {
    this.pinned = point;
  }

  setMouse(point: ScreenPoint | null): void {
    this.mouse = point;
  }

  setCursor(cell: CellPoint | null): void {
    this.cursor = cell && { x: cell.x, y: cell.y };
  }
}
