import { ChevronsRight, Pause, Play, Rocket, RotateCcw, StepBack, StepForward } from "lucide";
import type { Stores } from "../app/app.ts";
import type { Command } from "../stores/commands.ts";
import { offerUndo } from "../app/offer-undo.ts";

/** A reset drops what was drawn once the board had begun to run, which may be all that is on it. */
async function reset(stores: Stores<"viewer" | "board" | "playback" | "notices">): Promise<void> {
  const { board, playback, viewer } = stores;

  const hadCells = board.population > 0n;
  playback.stopAccelerating();
  const [dropsEdits] = await Promise.all([viewer.worker.board.hasLaterEdits(), viewer.rewrite("reset")]);
  await viewer.caughtUp();
  if (hadCells && board.population === 0n)
    await offerUndo(stores, "Reset to the start, when the board was empty.");
  else if (dropsEdits) await offerUndo(stores, "Reset to the start, before the later edits.");
}

export function runCommands(stores: Stores<"viewer" | "board" | "playback" | "notices" | "ui">): Command[] {
  const { board, playback } = stores;
  const group = "Run";
  return [
    {
      id: "play",
      get title() {
        return playback.moving ? "Pause" : "Run";
      },
      get icon() {
        return playback.moving ? Pause : Play;
      },
      group,
      keys: ["Space", "Enter"],
      keywords: "run pause start stop",
      run: () => (playback.moving ? playback.pause() : playback.play()),
    },
    {
      id: "step",
      title: "Step forward",
      group,
      icon: StepForward,
      keys: ["."],
      run: () => playback.goBy(playback.stride),
    },
    {
      id: "step-back",
      title: "Step back",
      group,
      icon: StepBack,
      keys: [","],
      enabled: () => board.generation > board.timeline.start,
      run: () => playback.goBy(-playback.stride),
    },
    {
      id: "reset",
      title: "Reset to the start",
      group,
      icon: RotateCcw,
      keys: ["Shift+R"],
      run: () => reset(stores),
    },
    {
      id: "go-to-generation",
      title: "Go to generation…",
      group,
      icon: ChevronsRight,
      keys: ["j"],
      keywords: "jump",
      run: () =>
        stores.ui.whenReady(import("../ui/dialogs/go-to.ts"), ({ openGoToGeneration }) =>
          openGoToGeneration(stores),
        ),
    },
    {
      id: "accelerate",
      title: "Keep accelerating",
      group,
      icon: Rocket,
      keys: ["*"],
      active: () => playback.accelerating,
      run: () => playback.setAccelerating(!playback.accelerating),
    },
  ];
}
