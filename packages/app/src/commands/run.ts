import {
  ChevronsRight,
  FastForward,
  Pause,
  Play,
  Rewind,
  Rocket,
  RotateCcw,
  StepBack,
  StepForward,
} from "lucide";
import type { App } from "../app/app.ts";
import { faster, slower } from "../common/speed.ts";
import type { Command } from "../stores/commands.ts";

export function runCommands(app: App): Command[] {
  const { board, playback } = app;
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
      run: () => app.viewer.rewrite("reset"),
    },
    {
      id: "go-to-generation",
      title: "Go to generation…",
      group,
      icon: ChevronsRight,
      keys: ["j"],
      run: async () => (await import("../ui/dialogs/go-to.ts")).openGoToGeneration(app),
    },
    {
      id: "faster",
      title: "Faster",
      group,
      icon: FastForward,
      keys: ["+", "="],
      run: () => playback.setSpeed(faster(playback.speed)),
    },
    {
      id: "slower",
      title: "Slower",
      group,
      icon: Rewind,
      keys: ["-"],
      run: () => playback.setSpeed(slower(playback.speed)),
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
