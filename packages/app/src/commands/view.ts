import { Flame, Grid3x3, LocateFixed, ScanSearch, ZoomIn, ZoomOut } from "lucide";
import type { Stores } from "../app/app.ts";
import type { Command } from "../stores/commands.ts";
import type { Setting } from "../stores/settings.ts";

type ViewCommandStores = Stores<"viewer" | "camera" | "settings" | "notices" | "ui" | "tools">;

const toggle = (setting: Setting<boolean>): Pick<Command, "active" | "run"> => ({
  active: () => setting.get(),
  run: () => setting.set(!setting.get()),
});

export function viewCommands(stores: ViewCommandStores): Command[] {
  const { camera, settings, tools } = stores;
  const group = "View";
  return [
    {
      id: "zoom-in",
      title: "Show fewer cells",
      group,
      icon: ZoomIn,
      keys: ["l"],
      keywords: "zoom in",
      run: () => camera.zoomByStep(1),
    },
    {
      id: "zoom-out",
      title: "Show more cells",
      group,
      icon: ZoomOut,
      keys: ["m"],
      keywords: "zoom out",
      run: () => camera.zoomByStep(-1),
    },
    {
      id: "dive",
      get boardMenu() {
        return camera.value.zoom < 2 ? ({ on: "anything" } as const) : undefined;
      },
      title: "Dive to the nearest cells",
      group,
      icon: ScanSearch,
      keys: ["z"],
      run: () => stores.viewer.dive(tools.aim),
    },
    {
      id: "go-to-coordinate",
      title: "Go to coordinate…",
      group,
      icon: LocateFixed,
      keys: ["Shift+J"],
      run: () =>
        stores.ui.whenReady(import("../ui/dialogs/go-to.ts"), ({ openGoToCoordinate }) =>
          openGoToCoordinate(stores),
        ),
    },
    { id: "grid", title: "Grid", group, icon: Grid3x3, keys: ["g"], bar: "view", ...toggle(settings.grid) },
    {
      id: "heatmap",
      title: "Heatmap",
      group,
      icon: Flame,
      keys: ["h"],
      ...toggle(settings.heatmap),
    },
    { id: "calm", title: "Calm mode", group, ...toggle(settings.calm) },
  ];
}
