import type { Transform } from "@farlife/engine";
import {
  Check,
  ClipboardPaste,
  Copy,
  Crop,
  Dices,
  FastForward,
  FlipHorizontal2,
  FlipVertical2,
  Puzzle,
  Rewind,
  RotateCcw,
  RotateCw,
  Scan,
  Scissors,
  Shrink,
  SquareDashed,
  SquaresExclude,
  StepBack,
  StepForward,
  Trash2,
  X,
  type IconNode,
} from "lucide";
import type { Stores } from "../../app/app.ts";
import type { CellPoint } from "../../common/camera.ts";
import type { SelectionStores } from "./needs.ts";
import { ARROWS } from "../../commands/arrows.ts";
import type { Command } from "../../stores/commands.ts";
import type { Setting } from "../../stores/settings.ts";
import { advance, nudge, pickAt, selectLiveCells, transform, withTarget } from "./actions.ts";
import { copySelection, isCopying, pasteFromClipboard } from "./clipboard.ts";
import { boxBetween, sameBox } from "./geometry.ts";
import { dismissPaste, placePaste, toggleXor } from "./paste.ts";
import { selection } from "./store.ts";

const LONG_NUDGE = 10n;

const TRANSFORMS: readonly [how: Transform, title: string, icon: IconNode, key: string][] = [
  ["rotate-clockwise", "Rotate clockwise", RotateCw, ">"],
  ["rotate-anticlockwise", "Rotate anticlockwise", RotateCcw, "<"],
  ["flip-x", "Flip left to right", FlipVertical2, "Shift+X"],
  ["flip-y", "Flip top to bottom", FlipHorizontal2, "Shift+Y"],
];

type EditCommand = Omit<Command, "group">;

const hasBox = (): boolean => selection.box !== null && !selection.dragging;
const hasTarget = (): boolean => selection.target !== null && !selection.dragging;
const isFloating = (): boolean => selection.floating !== null;

function selecting(stores: SelectionStores): EditCommand[] {
  return [
    {
      id: "select",
      title: "Select",
      icon: SquareDashed,
      keys: ["s"],
      bar: "tools",
      phone: true,
      menu: false,
      active: () => stores.tools.current.id === "select",
      run: () => stores.tools.choose("select"),
    },
    {
      id: "select-all",
      boardMenu: { on: "ground" },
      title: "Select all",
      icon: Scan,
      keys: ["Mod+a"],
      enabled: () => !isFloating(),
      run: () => selectLiveCells(stores),
    },
    {
      id: "select-object",
      boardMenu: { on: "cells", title: "Select this" },
      title: "Select the object under the pointer",
      icon: SquareDashed,
      menu: false,
      enabled: () => !isFloating(),
      run: () => pickAt(stores, stores.tools.aim),
    },
    {
      id: "shrink-selection",
      title: "Shrink the selection to its cells",
      icon: Shrink,
      keys: ["Shift+S"],
      menu: false,
      enabled: hasBox,
      run: () => selectLiveCells(stores, selection.box!),
    },
    {
      id: "deselect",
      title: "Deselect",
      icon: X,
      keys: ["Escape"],
      menu: false,
      // While long work shows, Escape is for cancelling that.
      enabled: () => hasBox() && stores.tasks.shown.length === 0,
      run: () => selection.select(null),
    },
  ];
}

function copying(stores: SelectionStores): EditCommand[] {
  return [
    {
      id: "cut",
      boardMenu: { on: "selection" },
      title: "Cut",
      icon: Scissors,
      keys: ["Mod+x"],
      enabled: hasBox,
      run: () => copySelection(stores, { cut: true }),
    },
    {
      id: "copy",
      boardMenu: { on: "selection" },
      title: "Copy",
      icon: Copy,
      keys: ["Mod+c"],
      enabled: hasBox,
      run: () => copySelection(stores, { cut: false }),
    },
    {
      id: "paste",
      boardMenu: { on: "ground", title: "Paste here" },
      title: "Paste",
      icon: ClipboardPaste,
      keys: ["Mod+v"],
      // Otherwise the browser turns the key into a paste event, which brings the clipboard with no permission asked.
      takesKeys: () => isCopying(stores),
      run: () => pasteFromClipboard(stores),
    },
    {
      id: "place",
      title: "Place the paste",
      icon: Check,
      keys: ["Enter"],
      menu: false,
      enabled: isFloating,
      run: () => withTarget(() => placePaste(stores)),
    },
    {
      id: "place-again",
      title: "Place the paste and keep it",
      keys: ["Shift+Enter"],
      menu: false,
      enabled: isFloating,
      run: () => withTarget(() => placePaste(stores, { again: true })),
    },
    {
      id: "paste-xor",
      title: "Paste with XOR",
      icon: SquaresExclude,
      keys: ["Shift+M"],
      menu: false,
      enabled: isFloating,
      active: () => selection.floating?.xor ?? false,
      run: () => toggleXor(stores),
    },
    {
      id: "dismiss-paste",
      title: "Cancel the paste",
      icon: X,
      keys: ["Escape"],
      menu: false,
      enabled: isFloating,
      run: () => dismissPaste(stores),
    },
  ];
}

function changing(stores: SelectionStores, fillDensity: Setting<number>): EditCommand[] {
  const service = stores.worker.selection;
  const isChoosingStates = (): boolean => stores.tools.current.id === "draw" && stores.tools.stateCount > 2;
  return [
    {
      id: "delete",
      boardMenu: { on: "selection" },
      title: "Delete",
      icon: Trash2,
      keys: ["Delete", "Backspace"],
      enabled: hasBox,
      run: () => service.erase(selection.box!),
    },
    {
      id: "crop",
      boardMenu: { on: "selection" },
      title: "Crop to the selection",
      icon: Crop,
      keys: ["Shift+Delete"],
      enabled: hasBox,
      run: () => service.crop(selection.box!),
    },
    ...TRANSFORMS.map(([id, title, icon, key]) => ({
      id,
      title,
      icon,
      keys: [key],
      enabled: hasTarget,
      boardMenu: { on: "selection" } as const,
      takesKeys: () => !"<>".includes(key) || !isChoosingStates(),
      run: () => transform(stores, id),
    })),
    {
      id: "random-fill",
      boardMenu: { on: "selection" },
      title: "Random fill",
      icon: Dices,
      keys: ["Shift+D"],
      enabled: hasBox,
      run: () => service.fill(selection.box!, fillDensity.get()),
    },
    {
      id: "find-fits",
      boardMenu: { on: "selection" },
      title: "Find where it fits",
      keywords: "placements collisions catalyst",
      icon: Puzzle,
      keys: ["Shift+P"],
      enabled: hasTarget,
      run: () =>
        stores.ui.whenReady(import("./fits/panel.ts"), ({ findWhereItFits }) => findWhereItFits(stores)),
    },
    {
      id: "advance-selection",
      title: "Advance the selection",
      icon: StepForward,
      keys: ["w"],
      enabled: hasTarget,
      run: () => advance(stores, "run"),
    },
    {
      id: "advance-selection-by",
      title: "Advance the selection by…",
      icon: FastForward,
      keys: ["Shift+W"],
      enabled: hasTarget,
      run: () =>
        stores.ui.whenReady(import("./advance-dialog.ts"), ({ openAdvanceDialog }) =>
          openAdvanceDialog(stores),
        ),
    },
    {
      id: "ships-back",
      title: "Step the selection back",
      icon: StepBack,
      keys: ["q"],
      menu: false,
      enabled: hasTarget,
      run: () => advance(stores, "ships back"),
    },
    {
      id: "move-ships",
      title: "Move the selection in time…",
      icon: Rewind,
      keys: ["Shift+Q"],
      enabled: hasTarget,
      run: () =>
        stores.ui.whenReady(import("./advance-dialog.ts"), ({ openShipsDialog }) => openShipsDialog(stores)),
    },
  ];
}

/** The keyboard's cursor keeps the arrows while it is on. */
function nudging(stores: SelectionStores): EditCommand[] {
  return [1n, LONG_NUDGE].flatMap((cells) =>
    ARROWS.map(({ name, key, dx, dy }) => ({
      id: `nudge-${name}-${cells}`,
      title: cells === 1n ? "Nudge the selection" : `Nudge it by ${cells} cells`,
      keys: [cells === 1n ? key : `Shift+${key}`],
      menu: false,
      enabled: () => hasTarget() && stores.tools.cursor === null,
      run: () => nudge(stores, BigInt(dx) * cells, BigInt(dy) * cells),
    })),
  );
}

/** With the select tool, the keyboard's cursor drags out a box instead of drawing. */
function extending({ tools, commands }: Stores<"commands" | "tools">): EditCommand[] {
  let anchor: CellPoint | null = null;
  return ARROWS.map(({ name, key }) => ({
    id: `extend-selection-${name}`,
    title: "Select as the cursor moves",
    keys: [`Shift+${key}`],
    menu: false,
    enabled: () => tools.cursor !== null && tools.current.id === "select",
    run() {
      const { box } = selection;
      if (!anchor || !box || !sameBox(box, boxBetween(anchor, tools.cursor!))) anchor = tools.cursor!;
      commands.run(`cursor-${name}`);
      selection.select(boxBetween(anchor, tools.cursor!));
    },
  }));
}

export function selectionCommands(stores: SelectionStores, fillDensity: Setting<number>): Command[] {
  const commands = [
    ...selecting(stores),
    ...copying(stores),
    ...changing(stores, fillDensity),
    ...nudging(stores),
    ...extending(stores),
  ];
  return commands.map((command) => ({ ...command, group: "Edit" }));
}
