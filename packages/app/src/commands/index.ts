import { CircleQuestionMark, Settings } from "lucide";
import type { App } from "../app/app.ts";
import { pencil } from "../board/pencil.ts";
import { cursorCommands } from "./cursor.ts";
import { editCommands } from "./edit.ts";
import { fileCommands } from "./file.ts";
import { runCommands } from "./run.ts";
import { viewCommands } from "./view.ts";

/** The shell's own commands. Escape backs out of one thing at a time, the last one listed first. */
export function installCommands(app: App): void {
  const { ui, camera, tasks, tools } = app;
  tools.add((tools.chosen = pencil(app, "draw")));
  tools.add(pencil(app, "erase"));

  const escape = { group: "Help", keys: ["Escape"], menu: false } as const;
  app.commands.add(
    ...fileCommands(app),
    ...editCommands(app),
    ...viewCommands(app),
    ...runCommands(app),
    {
      id: "settings",
      title: "Settings",
      group: "Help",
      icon: Settings,
      run: async () => (await import("../ui/dialogs/settings.ts")).openSettings(app),
    },
    {
      id: "help",
      title: "Keys and gestures",
      group: "Help",
      icon: CircleQuestionMark,
      keys: ["?"],
      run: async () => (await import("../ui/dialogs/help.ts")).openHelp(app),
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
    ...cursorCommands(app),
    {
      ...escape,
      id: "cancel-task",
      title: "Cancel long work",
      enabled: () => tasks.shown.length > 0,
      run: () => tasks.end(tasks.shown.at(-1)!.id),
    },
  );
}
