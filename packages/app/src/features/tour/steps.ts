import { growBox, type Box, type Cell } from "@farlife/engine";
import { html, nothing } from "lit-html";
import { observable, reaction, when } from "mobx";
import { fitCamera, HOME, styleOfRect, type CellPoint } from "../../common/camera.ts";
import { exactNumber } from "../../common/numbers.ts";
import type { Speed } from "../../common/speed.ts";
import type { Tool } from "../../stores/tools.ts";
import { describeFate, fateOf } from "../../ui/cell-fate.ts";
import { followed } from "../follow/followed.ts";
import { moveTarget } from "../selection/actions.ts";
import { cellBox, sameBox } from "../selection/geometry.ts";
import { selection } from "../selection/store.ts";
import { EATER, EATER_PLACE, GIANT_GENERATION, SAMPLER } from "./boards.ts";
import type { Step, TourStores } from "./step.ts";

const rate = (perSecond: number): Speed => ({ kind: "rate", perSecond });

/** A floating eater this many cells from its place jumps there. */
const SNAP_CELLS = 3n;
const R_PENTOMINO: readonly Cell[] = [
  [0n, -1n],
  [1n, -1n],
  [-1n, 0n],
  [0n, 0n],
  [0n, 1n],
];

const outline = ({ camera }: TourStores, box: Box, kind: string): unknown =>
  html`<div class="tour-outline ${kind}" .style=${styleOfRect(camera.rectOf(box))}></div>`;

/** Throws if the step was left while the board opened, so that nothing more is done to whatever board now shows. */
async function open(
  { worker, viewer }: TourStores,
  board: { id: string } | { cells: string },
  signal: AbortSignal,
): Promise<void> {
  await worker.tour.open(board);
  await viewer.caughtUp();
  signal.throwIfAborted();
}

function rules(stores: TourStores): Step {
  const { board, camera, tools } = stores;
  /** The last cell that was pointed at, which stays explained when the pointer goes to a button. */
  const cell = observable.box<CellPoint | null>(null, { deep: false });
  const pointOnly: Tool = {
    id: "point",
    cursor: "help",
    press: () => ({ move() {}, end() {}, cancel() {} }),
    cancel: () => (tools.override = null),
  };
  return {
    title: "Why cells live and die",
    lesson:
      "Each cell has eight neighbours. A live cell lives on if 2 or 3 of them are alive, and an empty cell comes alive if exactly 3 are. That is the whole game.",
    task: {
      mouse: html`Point at a cell, or press <kbd>K</kbd> and use the arrows. <kbd>.</kbd> takes one step.`,
      touch: "Tap a cell. The button to the right of play takes one step.",
    },
    async setUp(signal) {
      await open(stores, { cells: SAMPLER }, signal);
      const { width, height } = camera.size;
      const zoom = Math.log2(Math.floor(Math.min(56, width / 12, height / 10)));
      camera.set({ x: 4n, y: 3n, fx: 0.5, fy: 0.5, zoom });
      tools.setMouse(null);
      tools.override = pointOnly;
      const stop = reaction(
        () => tools.pointer,
        (pointer) => pointer && cell.set(pointer),
      );
      signal.addEventListener("abort", () => {
        stop();
        if (tools.override === pointOnly) tools.override = null;
      });
    },
    showMe: { run: () => cell.set({ x: 4n, y: 5n }) },
    response() {
      const fate = cell.get() && fateOf(board, cell.get()!);
      return fate && { text: `${describeFate(fate)}.`, isDone: true };
    },
    overlay() {
      if (!cell.get()) return nothing;
      const box = cellBox(cell.get()!);
      return [outline(stores, growBox(box, 1n), "neighbours"), outline(stores, box, "cell")];
    },
  };
}

function drawing(stores: TourStores): Step {
  const { board, camera, playback, tools, worker } = stores;
  return {
    title: "Draw something",
    lesson: "Nobody plays this game. You set out some cells, and the rules do the rest.",
    task: {
      mouse: html`Drag to scribble, or press <kbd>K</kbd> and hold <kbd>Shift</kbd> with the arrows. Then
        press <kbd>Space</kbd>.`,
      touch: "Scribble on the board with one finger, and then tap play.",
    },
    async setUp(signal) {
      await open(stores, { cells: "" }, signal);
      camera.set({ ...HOME, zoom: Math.log2(12) });
      tools.choose("draw");
    },
    showMe: {
      async run() {
        await worker.board.beginStroke(R_PENTOMINO[0], "draw");
        await worker.board.continueStroke(R_PENTOMINO);
        playback.playAt(rate(15));
      },
    },
    response() {
      if (!board.canUndo) return null;
      if (board.generation === 0n) return { text: "Now run it.", isDone: false };
      return board.population === 0n
        ? { text: "It died out, as thin shapes do. Draw a thicker one.", isDone: false }
        : {
            text: "Most scribbles boil for a while, and leave small shapes that sit, blink or fly.",
            isDone: true,
          };
    },
  };
}

function following(stores: TourStores): Step {
  const { commands, playback, tools, viewer } = stores;
  return {
    title: "Follow a glider",
    lesson:
      "A glider is five cells that rebuild themselves a little further on, and so travel. Here four reflectors pass one round a loop.",
    task: {
      mouse: html`Click the glider, which has a ring round it, or press <kbd>N</kbd>.`,
      touch: "Tap the glider, which has a ring round it.",
    },
    async setUp(signal) {
      await open(stores, { id: "snark-loop" }, signal);
      await viewer.fit({ animate: false });
      signal.throwIfAborted();
      // This tool rings the ships. A reflector's parts look much like gliders to a new eye.
      tools.choose("follow");
      const stop = when(
        () => Boolean(followed(stores)?.ship),
        () => playback.playAt(rate(30)),
      );
      signal.addEventListener("abort", stop);
    },
    showMe: { run: () => commands.run("next-ship") },
    response() {
      const target = followed(stores);
      if (!target) return null;
      return target.ship
        ? {
            text: "The camera rides with it, through each reflector. Drag the board to let go.",
            isDone: true,
          }
        : { text: "The glider is inside that reflector. Choose it when it comes out.", isDone: false };
    },
  };
}

function eating(stores: TourStores): Step {
  const { board, camera, commands, files, notices, playback, tools } = stores;
  const placed = observable.box<"well" | "badly" | null>(null);
  const isNear = ({ x, y }: Box): boolean =>
    [x - EATER_PLACE.x, y - EATER_PLACE.y].every((gap) => gap >= -SNAP_CELLS && gap <= SNAP_CELLS);
  const snap = (): void => {
    const box = selection.floating?.box;
    if (box && isNear(box) && !sameBox(box, EATER_PLACE))
      void notices.attempt(() => moveTarget(stores, EATER_PLACE));
  };
  /** What has been placed becomes the selection. */
  const judge = (box: Box | null): void => {
    if (!box || placed.get()) return;
    placed.set(sameBox(box, EATER_PLACE) ? "well" : "badly");
    queueMicrotask(() => {
      selection.select(null);
      tools.choose("pan");
      playback.playAt(rate(30));
    });
  };
  return {
    title: "Stop a gun",
    lesson:
      "This gun fires a glider every 30 steps, for ever. The little hook is an eater, which swallows a glider and mends itself.",
    task: {
      mouse: html`Move the eater to the ring and click, or use the arrows and <kbd>Enter</kbd>.`,
      touch: "Drag the eater to the ring, and then tap it.",
    },
    async setUp(signal) {
      await open(stores, { id: "glider-gun" }, signal);
      camera.fit({ x: -1n, y: -2n, width: 42n, height: 29n }, { animate: false });
      tools.setMouse(null);
      await files.onPaste(`#N Eater\nx = 4, y = 4, rule = B3/S23\n${EATER}`);
      signal.throwIfAborted();
      await moveTarget(stores, { ...EATER_PLACE, x: EATER_PLACE.x - 12n });
      signal.throwIfAborted();
      const stops = [
        // The move that brought it near must reach the worker first.
        reaction(
          () => selection.floating?.box,
          () => queueMicrotask(snap),
        ),
        reaction(() => selection.box, judge),
      ];
      signal.addEventListener("abort", () => stops.forEach((stop) => stop()));
    },
    showMe: {
      async run() {
        await moveTarget(stores, EATER_PLACE);
        await commands.run("place");
      },
    },
    isSpoilt: () => !selection.floating || board.generation > 0n || board.canUndo,
    response() {
      if (placed.get() === "badly")
        return {
          text: "An eater works only in just the right place. Watch what happens, or choose Show me.",
          isDone: false,
        };
      if (!placed.get()) return null;
      return {
        text: "No glider gets past. People have built whole computers from parts like these.",
        isDone: true,
      };
    },
    overlay: () => (placed.get() === "well" ? nothing : outline(stores, growBox(EATER_PLACE, 2n), "ring")),
  };
}

function zooming(stores: TourStores): Step {
  const { board, camera, playback, tools, viewer, worker } = stores;
  const wholeZoom = observable.box(-Infinity);
  return {
    title: "Zoom out from a giant",
    lesson:
      "The board has no edges. These gliders are a tiny part of a breeder, which builds guns as it flies.",
    task: {
      mouse: html`Scroll to zoom out, or press <kbd>M</kbd> a few times. <kbd>F</kbd> fits it all.`,
      touch: "Pinch to zoom out, again and again.",
    },
    async setUp(signal) {
      await open(stores, { id: "breeder" }, signal);
      await playback.goTo(GIANT_GENERATION);
      signal.throwIfAborted();
      const whole = (await worker.board.extent())!;
      const inside = await worker.dive.nearestCell([
        whole.x + whole.width / 2n,
        whole.y + (whole.height * 3n) / 4n,
      ]);
      signal.throwIfAborted();
      camera.set({ x: inside![0], y: inside![1], fx: 0.5, fy: 0.5, zoom: 3 });
      wholeZoom.set(fitCamera(whole, camera.size).zoom);
      tools.choose("pan");
    },
    showMe: { run: () => viewer.fit() },
    response() {
      const { zoom } = camera.value;
      if (zoom < wholeZoom.get() + 1)
        return {
          text: `All ${exactNumber(board.population)} cells follow the same two rules.`,
          isDone: true,
        };
      return zoom < 1 ? { text: "Keep going.", isDone: false } : null;
    },
  };
}

function picturing(stores: TourStores): Step {
  const { commands, playback, viewer } = stores;
  return {
    title: "Save a picture",
    lesson:
      "Any board can be saved as a picture or a film. The library has many more patterns, and every command is in the menus.",
    task: {
      mouse: html`Press the button below. Next time, it is File > Export a picture.`,
      touch: "Tap the button below. Next time, it is in the menu under File.",
    },
    async setUp(signal) {
      await open(stores, { id: "koks-galaxy" }, signal);
      await viewer.fit({ animate: false });
      if (!viewer.reducedMotion) playback.playAt(rate(4));
    },
    showMe: { label: "Save a picture…", run: () => commands.run("export") },
    response: () => null,
  };
}

/** Each makes its step afresh. */
export const STEPS: readonly ((stores: TourStores) => Step)[] = [
  rules,
  drawing,
  following,
  eating,
  zooming,
  picturing,
];
