import { CircleQuestionMark, Search, Settings } from "lucide";
import type { Stores } from "../app/app.ts";
import { pencil } from "../board/pencil.ts";
import { cursorCommands } from "./cursor.ts";
import { editCommands } from "./edit.ts";
import { fileCommands } from "./file.ts";
import { runCommands } from "./run.ts";
import { viewCommands } from "./view.ts";
import { viewerCommands } from "./viewer.ts";
import { openBoardMenu } from "../ui/board-menu.ts";
import { openPalette } from "../ui/palette.ts";

type ShellCommandStores = Stores<
  | "viewer"
  | "worker"
  | "board"
  | "camera"
  | "playback"
  | "tasks"
  | "settings"
  | "notices"
  | "ui"
  | "commands"
  | "tools"
  | "files"
>;

/** The shell's own commands. Escape backs out of one thing at a time, the last one listed first. */
export function installCommands(stores: ShellCommandStores): void {
  const { ui, camera, tasks, tools } = stores;
  tools.add(pencil(stores, "draw"), { isFirstChoice: true });
  tools.add(pencil(stores, "erase"));

  const escape = { group: "Help", keys: ["Escape"], menu: false } as const;
  stores.commands.add(
    ...fileCommands(stores),
    ...editCommands(stores),
    ...viewerCommands(stores.viewer, () => ({ x: tools.aim.screenX, y: tools.aim.screenY })),
    ...viewCommands(stores),
    ...runCommands(stores),
    {
      id: "palette",
      title: "Find a command…",
      group: "Help",
      icon: Search,
      keys: ["Mod+k", "/"],
      run: () => openPalette(stores),
    },
    {
      id: "board-menu",
      title: "Menu of what is under the pointer",
      group: "Help",
      keys: ["ContextMenu", "Shift+F10"],
      menu: false,
      run: () => openBoardMenu(stores, tools.aim),
    },
    {
      id: "settings",
      title: "Settings",
      group: "Help",
      icon: Settings,
      keywords: "preferences options theme dark light memory algorithm",
      run: () =>
        stores.ui.whenReady(import("../ui/dialogs/settings.ts"), ({ openSettings }) => openSettings(stores)),
    },
    {
      id: "help",
      title: "Keys and gestures",
      group: "Help",
      icon: CircleQuestionMark,
      keys: ["?"],
      keywords: "shortcuts",
      run: () => stores.ui.whenReady(import("../ui/dialogs/help.ts"), ({ openHelp }) => openHelp(stores)),
    },
    {
      ...escape,
      id: "close-panel",
      title: "Close the panel",
      enabled: () => ui.panel !== null,
      run: () => ui.closePanel(),
    },
    {
      ...escape,
      id: "release-camera",
      title: "Free the camera",
      enabled: () => camera.locked,
      run: () => camera.release(),
    },
    ...cursorCommands(stores),
    {
      ...escape,
      id: "cancel-task",
      title: "Cancel long work",
      enabled: () => tasks.shown.length > 0,
      run: () => tasks.end(tasks.shown.at(-1)!.id),
    },
  );
}
