import {
  Copy,
  ExternalLink,
  Maximize,
  Minus,
  Play,
  Plus,
  RotateCcw,
  ScanSearch,
  StepForward,
  type IconNode,
} from "lucide";
import { faster, slower } from "../common/speed.ts";
import type { Guest } from "./guest.ts";

/** One thing that a reader can do. Its button and its keys, which are the page's, come from here. */
export interface Action {
  readonly title: string;
  readonly icon?: IconNode;
  readonly keys?: readonly string[];
  run(guest: Guest, host: Element): unknown;
}

const PAN_PIXELS = 60;

const pan = (key: string, dx: number, dy: number): Action => ({
  title: "Pan",
  keys: [key],
  run: ({ camera }) => camera.panBy(dx * PAN_PIXELS, dy * PAN_PIXELS),
});

async function copy(guest: Guest): Promise<void> {
  const text = guest.text();
  try {
    // Safari allows this only during the click, so the clipboard is handed a promise.
    const blob = text.then((rle) => new Blob([rle], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    guest.tell("Copied.");
  } catch {
    guest.textToCopy = await text;
  }
}

export const ACTIONS = {
  play: {
    title: "Play",
    icon: Play,
    keys: [" ", "Enter", "k"],
    run: (guest) => guest.setPlaying(!guest.playing && !guest.playback.moving),
  },
  step: { title: "Step", icon: StepForward, keys: ["."], run: (guest) => guest.advance(1n) },
  reset: { title: "Reset", icon: RotateCcw, keys: ["r"], run: (guest) => guest.reset() },
  faster: {
    title: "Faster",
    keys: ["+", "="],
    run: ({ playback }) => playback.setSpeed(faster(playback.speed)),
  },
  slower: { title: "Slower", keys: ["-"], run: ({ playback }) => playback.setSpeed(slower(playback.speed)) },
  zoomIn: { title: "Zoom in", icon: Plus, keys: ["]"], run: (guest) => guest.zoomBy(1) },
  zoomOut: { title: "Zoom out", icon: Minus, keys: ["["], run: (guest) => guest.zoomBy(-1) },
  fit: { title: "Fit the pattern", icon: ScanSearch, keys: ["f"], run: (guest) => guest.fit() },
  left: pan("ArrowLeft", -1, 0),
  right: pan("ArrowRight", 1, 0),
  up: pan("ArrowUp", 0, -1),
  down: pan("ArrowDown", 0, 1),
  follow: {
    title: "Follow the next ship",
    keys: ["n"],
    run: async (guest) => (await guest.followNext()) || guest.tell("Found no ships."),
  },
  letGo: {
    title: "Let go",
    keys: ["Escape"],
    run: (guest, host) => (guest.followed ? guest.camera.release() : (host as HTMLElement).blur()),
  },
  copy: { title: "Copy RLE", icon: Copy, run: copy },
  open: {
    title: "Open in Farlife",
    icon: ExternalLink,
    async run({ worker, directions }) {
      const { href, protocol } = new URL(directions.page!, document.baseURI);
      if (/^https?:$/.test(protocol)) open(await worker.share.link(href), "_blank", "noopener");
    },
  },
  fullScreen: {
    title: "Full screen",
    icon: Maximize,
    run: (_, host) => (host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen()),
  },
} satisfies Record<string, Action>;
