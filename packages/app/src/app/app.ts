import { when } from "mobx";
import { AppearanceStore } from "../stores/appearance.ts";
import type { BoardStore } from "../stores/board.ts";
import type { CameraStore } from "../stores/camera.ts";
import { CommandStore } from "../stores/commands.ts";
import type { EngineStore } from "../stores/engine.ts";
import { NoticeStore } from "../stores/notices.ts";
import type { PlaybackStore } from "../stores/playback.ts";
import { SettingsStore } from "../stores/settings.ts";
import type { TaskStore } from "../stores/tasks.ts";
import { ToolStore } from "../stores/tools.ts";
import { UiStore } from "../stores/ui.ts";
import { Viewer } from "../viewer/viewer.ts";
import type { RemoteServices } from "../worker/remote.ts";
import { FileStore } from "./files.ts";
import { OpeningStore } from "./opening.ts";
import { SideTripStore } from "./side-trips.ts";

/** All of the page's stores. It has no behaviour of its own, and only the code that assembles the page needs it whole. */
export interface App {
  readonly viewer: Viewer;
  readonly engine: EngineStore;
  readonly worker: RemoteServices;
  readonly board: BoardStore;
  readonly camera: CameraStore;
  readonly playback: PlaybackStore;
  readonly tasks: TaskStore;
  readonly settings: SettingsStore;
  readonly appearance: AppearanceStore;
  readonly notices: NoticeStore;
  readonly ui: UiStore;
  readonly commands: CommandStore;
  readonly tools: ToolStore;
  readonly opening: OpeningStore;
  readonly trips: SideTripStore;
  readonly files: FileStore;
}

/** The stores that a view or a feature needs, as in `Stores<"board" | "ui">`. */
export type Stores<Name extends keyof App> = Pick<App, Name>;

const NO_ENGINE =
  "The engine could not be downloaded, cannot run in this browser, or keeps stopping. Farlife needs WebAssembly with SIMD. Reload to try again.";

export function createApp(engine: EngineStore): App {
  const settings = new SettingsStore();
  const ui = new UiStore();
  const viewer = new Viewer(engine, {
    speed: settings.speed,
    get reducedMotion() {
      return settings.reducedMotion;
    },
    get options() {
      return {
        algorithm: settings.algorithm.get(),
        maxMemoryMiB: settings.maxMemoryMiB.get(),
        heatDecay: settings.heatmap.get() ? settings.heatDecay.get() : null,
        display: ui.display,
      };
    },
    notify: (text, kind) => notices.show(text, { kind }),
  });
  const { worker, board, camera, playback, tasks } = viewer;
  const notices: NoticeStore = new NoticeStore();
  const commands = new CommandStore(notices, ui);
  const trips = new SideTripStore(viewer);
  const opening = new OpeningStore(viewer, trips);
  notices.speakOf({
    // What is said while the page starts speaks of the board that it ends up with.
    async stamp() {
      if (!opening.started) await when(() => opening.started);
      const stamp = await worker.board.stamp();
      await when(() => board.stamp?.session === stamp.session);
      return stamp;
    },
    isCurrent: (stamp, scope) => board.isCurrent(stamp, scope),
  });
  when(
    () => engine.failed,
    () => ui.setFault(NO_ENGINE),
  );
  return {
    viewer,
    engine,
    worker,
    board,
    camera,
    playback,
    tasks,
    settings,
    appearance: new AppearanceStore(board, settings),
    notices,
    ui,
    commands,
    tools: new ToolStore(camera, board, playback),
    opening,
    trips,
    files: new FileStore(viewer, notices, opening, commands),
  };
}
