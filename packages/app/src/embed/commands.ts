import { Copy, ExternalLink, Maximize, Pause, Play, RotateCcw, StepForward } from "lucide";
import { viewerCommands } from "../commands/viewer.ts";
import { writeClipboard } from "../common/clipboard.ts";
import type { Command } from "../stores/commands.ts";
import type { EmbeddedViewer } from "./embedded-viewer.ts";

async function copy(viewer: EmbeddedViewer): Promise<void> {
  const text = viewer.text();
  if (await writeClipboard(text)) viewer.tell("Copied.");
  else viewer.textToCopy = await text;
}

async function openInPage({ worker, directions }: EmbeddedViewer): Promise<void> {
  const { href, protocol } = new URL(directions.page!, document.baseURI);
  if (/^https?:$/.test(protocol)) open(await worker.share.link(href), "_blank", "noopener");
}

/** What a reader can do. The element's buttons and keys come from here. */
export function elementCommands(viewer: EmbeddedViewer, host: HTMLElement): Command[] {
  const { camera, playback } = viewer;
  const isPlaying = (): boolean => viewer.playing || playback.moving;
  return [
    ...viewerCommands(viewer, () => camera.centre),
    {
      id: "play",
      get title() {
        return isPlaying() ? "Pause" : "Play";
      },
      get icon() {
        return isPlaying() ? Pause : Play;
      },
      group: "Run",
      keys: ["Space", "Enter", "k"],
      run: () => viewer.setPlaying(!isPlaying()),
    },
    {
      id: "step",
      title: "Step",
      group: "Run",
      icon: StepForward,
      keys: ["."],
      run: () => viewer.advance(1n),
    },
    {
      id: "reset",
      title: "Reset",
      group: "Run",
      icon: RotateCcw,
      keys: ["r", "Shift+R"],
      run: () => viewer.reset(),
    },
    {
      id: "next-ship",
      title: "Follow the next ship",
      group: "Analyse",
      keys: ["n"],
      run: async () => (await viewer.followNext()) || viewer.tell("Found no ships."),
    },
    {
      id: "take-fork",
      title: "Take the other branch",
      group: "Analyse",
      keys: ["Shift+Y"],
      run: () => viewer.worker.follow.takeFork(),
    },
    {
      id: "let-go",
      title: "Let go",
      group: "Analyse",
      keys: ["Escape"],
      run: () => (viewer.followed ? camera.release() : host.blur()),
    },
    { id: "copy", title: "Copy RLE", group: "Edit", icon: Copy, run: () => copy(viewer) },
    {
      id: "open",
      title: "Open in Farlife",
      group: "File",
      icon: ExternalLink,
      run: () => openInPage(viewer),
    },
    {
      id: "full-screen",
      title: "Full screen",
      group: "View",
      icon: Maximize,
      run: () => (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()),
    },
  ];
}
