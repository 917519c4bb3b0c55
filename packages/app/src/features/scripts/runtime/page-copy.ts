/** The `board`, `selection` and `camera` that a script sees. They are copies, and the page gets what has changed. */
import {
  checkRule,
  createUniverse,
  decodeSavedBoard,
  encodeSavedBoard,
  FarlifeError,
  joinBoxes,
  Pattern,
  sameRule,
  toBox,
  withinLimit,
  type Box,
  type Scene,
  type Universe,
} from "@farlife/engine";
import { LIMITS, type Changes, type ScriptJob, type ScriptCamera } from "../messages.ts";

function checkBox(given: Box): Box {
  const box = toBox(given);
  if (box.width < 1n || box.height < 1n) throw new FarlifeError("input", "a box must be at least 1 x 1");
  for (const edge of [box.x, box.y, box.x + box.width - 1n, box.y + box.height - 1n])
    withinLimit(edge, "a box's edge");
  return Object.freeze(box);
}

export class ScriptSelection {
  readonly #board: Universe;
  #box: Box | null;

  constructor(board: Universe, box: Box | null) {
    this.#board = board;
    this.#box = Object.freeze(box);
    Object.freeze(this);
  }

  get box(): Box | null {
    return this.#box;
  }

  set box(box: Box | null) {
    this.#box = box === null ? null : checkBox(box);
  }

  get pattern(): Pattern {
    return this.#box ? this.#board.snapshot(this.#box) : Pattern.empty;
  }

  /** Replaces the selected cells. The box grows to hold the new ones. */
  set pattern(cells: Pattern) {
    const box = this.#box;
    this.#board.edit((pattern) => (box ? pattern.erase(box) : pattern).union(cells));
    if (cells.bounds) this.box = joinBoxes(box ?? cells.bounds, cells.bounds);
  }
}

type CameraChanges = { fit?: Box; camera: Partial<ScriptCamera> };

export class ScriptCameraControl {
  /** What was in sight when the script began. */
  readonly box: Box;
  readonly #board: Universe;
  readonly #first: ScriptCamera;
  readonly #changes: CameraChanges;

  constructor(board: Universe, { camera, visible }: ScriptJob, changes: CameraChanges) {
    this.box = Object.freeze(visible);
    this.#board = board;
    this.#first = camera;
    this.#changes = changes;
    Object.freeze(this);
  }

  get x(): bigint {
    const { fit, camera } = this.#changes;
    return camera.x ?? (fit ? fit.x + fit.width / 2n : this.#first.x);
  }

  set x(x: bigint) {
    this.#change({ x: withinLimit(x, "camera.x") });
  }

  get y(): bigint {
    const { fit, camera } = this.#changes;
    return camera.y ?? (fit ? fit.y + fit.height / 2n : this.#first.y);
  }

  set y(y: bigint) {
    this.#change({ y: withinLimit(y, "camera.y") });
  }

  get zoom(): number {
    return this.#changes.camera.zoom ?? this.#first.zoom;
  }

  set zoom(zoom: number) {
    if (!Number.isFinite(zoom) || zoom <= 0)
      throw new FarlifeError("input", "camera.zoom is pixels to a cell, and must be a number above 0");
    this.#change({ zoom });
  }

  fit(subject: Pattern | Box | null = this.#board.pattern): void {
    const box = subject instanceof Pattern ? subject.bounds : subject;
    if (box === null) return;
    this.#changes.fit = checkBox(box);
    this.#changes.camera = {};
  }

  #change(fields: Partial<ScriptCamera>): void {
    this.#changes.camera = { ...this.#changes.camera, ...fields };
  }
}

/** Tells when it is awaited, which a plain promise cannot. */
class WatchedPromise extends Promise<void> {
  static override readonly [Symbol.species] = Promise;
  readonly #onAwait: () => void;

  constructor(work: Promise<void>, onAwait: () => void) {
    super((resolve, reject) => work.then(resolve, reject));
    this.#onAwait = onAwait;
  }

  // oxlint-disable-next-line unicorn/no-thenable
  override then: Promise<void>["then"] = (onDone, onFailed) => {
    this.#onAwait();
    return super.then(onDone, onFailed);
  };
}

/** Lets a script assign to `board.pattern`. Returns an error for each advance that nothing awaits, made where it began. */
function adaptBoard(board: Universe): Set<Error> {
  const unawaited = new Set<Error>();
  Object.defineProperty(board, "pattern", {
    get: () => Reflect.get(Object.getPrototypeOf(board), "pattern", board),
    set(pattern: Pattern) {
      board.edit(() => pattern);
    },
  });
  for (const name of ["advance", "goTo"] as const) {
    const method = board[name].bind(board);
    board[name] = (...args) => {
      const error = new FarlifeError("input", `board.${name} needs an await before it`);
      unawaited.add(error);
      return new WatchedPromise(method(...args), () => unawaited.delete(error));
    };
  }
  Object.seal(board);
  return unawaited;
}

const isSame = (a: Scene, b: Scene): boolean =>
  a.generation === b.generation && sameRule(a.rule, b.rule) && a.pattern.equals(b.pattern);

export interface PageCopy {
  readonly board: Universe;
  readonly selection: ScriptSelection;
  readonly camera: ScriptCameraControl;
  changes(): Changes;
}

export async function copyPage(job: ScriptJob): Promise<PageCopy> {
  const { scene, start } = decodeSavedBoard(job.board);
  await checkRule(scene.rule);
  if (start) await checkRule(start.rule);
  const board = await createUniverse({ maxMemoryMiB: LIMITS.boardMemoryMiB });
  board.restore(scene, { start });
  board.forgetHistory();
  const unawaited = adaptBoard(board);
  const selection = new ScriptSelection(board, job.selection);
  const cameraChanges: CameraChanges = { camera: {} };
  return {
    board,
    selection,
    camera: new ScriptCameraControl(board, job, cameraChanges),
    changes() {
      for (const error of unawaited) throw error;
      const isChanged = !isSame(board.scene, scene);
      return {
        board: isChanged ? encodeSavedBoard({ scene: board.scene, start: board.start }) : undefined,
        selection: selection.box === job.selection ? undefined : selection.box,
        ...cameraChanges,
      };
    },
  };
}
