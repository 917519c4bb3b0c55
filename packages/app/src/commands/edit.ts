import { Eraser, Hand, Pencil, Redo2, SquareDot, Trash, Undo2, type IconNode } from "lucide";
import type { Stores } from "../app/app.ts";
import type { Command } from "../stores/commands.ts";

export function editCommands(stores: Stores<"viewer" | "worker" | "camera" | "board" | "tools">): Command[] {
  const { board, tools } = stores;
  const group = "Edit";
  const tool = (id: string, title: string, icon: IconNode, key: string): Command => ({
    id,
    title,
    group,
    icon,
    keys: [key],
    bar: "tools",
    phone: true,
    menu: false,
    active: () => tools.current.id === id,
    run: () => tools.pickUp(id),
  });
  const stateStep = (id: string, title: string, key: string, step: number): Command => ({
    id,
    title,
    group,
    keys: [key],
    menu: false,
    enabled: () => tools.stateCount > 2,
    run: () => tools.drawWith(((tools.state - 2 + step + tools.stateCount) % (tools.stateCount - 1)) + 1),
  });
  return [
    tool("draw", "Draw", Pencil, "d"),
    tool("erase", "Erase", Eraser, "e"),
    tool("pan", "Pan", Hand, "p"),
    stateStep("next-state", "Draw with the next state", ">", 1),
    stateStep("previous-state", "Draw with the previous state", "<", -1),
    {
      id: "flip-cell",
      title: "Flip this cell",
      group,
      icon: SquareDot,
      menu: false,
      boardMenu: { on: "anything" },
      enabled: () => stores.camera.value.zoom >= 0,
      run: () => stores.worker.board.beginStroke([tools.aim.x, tools.aim.y], "toggle", tools.state),
    },
    {
      id: "undo",
      title: "Undo",
      group,
      icon: Undo2,
      keys: ["Mod+z"],
      bar: "history",
      phone: true,
      enabled: () => board.canUndo,
      run: () => stores.viewer.rewrite("undo"),
    },
    {
      id: "redo",
      title: "Redo",
      group,
      icon: Redo2,
      keys: ["Mod+Shift+Z", "Mod+y"],
      bar: "history",
      enabled: () => board.canRedo,
      run: () => stores.viewer.rewrite("redo"),
    },
    {
      id: "clear",
      title: "Clear the board",
      group,
      icon: Trash,
      keys: ["r"],
      keywords: "new empty",
      run: () => stores.viewer.rewrite("clear"),
    },
  ];
}
