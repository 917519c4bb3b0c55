import { Expand, FastForward, Rewind, ZoomIn, ZoomOut } from "lucide";
import type { ScreenPoint } from "../common/camera.ts";
import { faster, slower } from "../common/speed.ts";
import type { Command } from "../stores/commands.ts";
import type { Viewer } from "../viewer/viewer.ts";
import { ARROWS } from "./arrows.ts";

const PAN_PIXELS = 60;

/** The commands that the page and the element share. `pointer` gives the point to zoom about. */
export function viewerCommands(viewer: Viewer, pointer: () => ScreenPoint): Command[] {
  const { camera, playback } = viewer;
  return [
    {
      id: "faster",
      title: "Faster",
      group: "Run",
      icon: FastForward,
      keys: ["+", "="],
      run: () => playback.setSpeed(faster(playback.speed)),
    },
    {
      id: "slower",
      title: "Slower",
      group: "Run",
      icon: Rewind,
      keys: ["-"],
      run: () => playback.setSpeed(slower(playback.speed)),
    },
    {
      id: "fit",
      title: "Fit the pattern",
      group: "View",
      icon: Expand,
      keys: ["f"],
      boardMenu: { on: "ground" },
      run: () => viewer.fit(),
    },
    {
      id: "zoom-in-here",
      title: "Zoom in",
      group: "View",
      icon: ZoomIn,
      keys: ["]"],
      menu: false,
      run: () => camera.zoomByStep(1, pointer()),
    },
    {
      id: "zoom-out-here",
      title: "Zoom out",
      group: "View",
      icon: ZoomOut,
      keys: ["["],
      menu: false,
      run: () => camera.zoomByStep(-1, pointer()),
    },
    ...ARROWS.map(({ name, key, dx, dy }): Command => ({
      id: `pan-${name}`,
      title: "Pan",
      group: "View",
      keys: [key],
      menu: false,
      run: () => camera.panBy(dx * PAN_PIXELS, dy * PAN_PIXELS),
    })),
  ];
}
