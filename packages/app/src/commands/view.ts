import { Expand, Flame, Grid3x3, LocateFixed, ScanSearch, ZoomIn, ZoomOut } from "lucide";
import type { App } from "../app/app.ts";
import type { Command } from "../stores/commands.ts";
import type { Setting } from "../stores/settings.ts";
import { ARROWS } from "./arrows.ts";

const PAN_PIXELS = 64;
/** Far out, a key zooms by this share of the way back to one pixel a cell. */
const FAR_ZOOM_SHARE = 1 / 12;

const toggle = (setting: Setting<boolean>): Pick<Command, "active" | "run"> => ({
  active: () => setting.get(),
  run: () => setting.set(!setting.get()),
});

export function viewCommands(app: App): Command[] {
  const { camera, settings, tools } = app;
  const group = "View";
  const zoom = (direction: 1 | -1, about: "pointer" | "centre"): void => {
    const octaves = Math.max(1, Math.floor(-camera.value.zoom * FAR_ZOOM_SHARE));
    const { screenX: x, screenY: y } = tools.aim;
    camera.zoomTo(camera.value.zoom + direction * octaves, about === "pointer" ? { x, y } : camera.centre);
  };
  return [
    { id: "fit", title: "Fit the pattern", group, icon: Expand, keys: ["f"], run: () => app.viewer.fit() },
    {
      id: "zoom-in",
      title: "Show fewer cells",
      group,
      icon: ZoomIn,
      keys: ["l"],
      run: () => zoom(1, "centre"),
    },
    {
      id: "zoom-out",
      title: "Show more cells",
      group,
      icon: ZoomOut,
      keys: ["m"],
      run: () => zoom(-1, "centre"),
    },
    {
      id: "zoom-in-here",
      title: "Zoom in at the pointer",
      group,
      keys: ["]"],
      menu: false,
      run: () => zoom(1, "pointer"),
    },
    {
      id: "zoom-out-here",
      title: "Zoom out at the pointer",
      group,
      keys: ["["],
      menu: false,
      run: () => zoom(-1, "pointer"),
    },
    {
      id: "dive",
      title: "Dive to the nearest cells",
      group,
      icon: ScanSearch,
      keys: ["z"],
      run: () => app.viewer.dive(tools.aim),
    },
    {
      id: "go-to-coordinate",
      title: "Go to coordinate…",
      group,
      icon: LocateFixed,
      keys: ["Shift+J"],
      run: async () => (await import("../ui/dialogs/go-to.ts")).openGoToCoordinate(app),
    },
    { id: "grid", title: "Grid", group, icon: Grid3x3, keys: ["g"], bar: "view", ...toggle(settings.grid) },
    {
      id: "heatmap",
      title: "Heatmap",
      group,
      icon: Flame,
      keys: ["h"],
      bar: "view",
      ...toggle(settings.heatmap),
    },
    { id: "calm", title: "Calm mode", group, ...toggle(settings.calm) },
    ...ARROWS.map(({ name, key, dx, dy }): Command => ({
      id: `pan-${name}`,
      title: "Pan",
      group,
      keys: [key],
      menu: false,
      run: () => camera.panBy(dx * PAN_PIXELS, dy * PAN_PIXELS),
    })),
  ];
}
