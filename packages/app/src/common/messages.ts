/** The plain data that passes between the page and its worker. */
import type {
  ActiveAlgorithm,
  Algorithm,
  Box,
  ColourBy,
  FarlifeError,
  PatternInfo,
  PixelWindow,
  Planes,
  Rule,
  Scene,
} from "@farlife/engine";
import type { Camera } from "./camera.ts";
import type { Speed } from "./speed.ts";
import type { Stamp } from "./stamp.ts";

export type NoticeKind = "info" | "warning" | "error";
export type Rewrite = "undo" | "redo" | "reset" | "clear";
export type TaskId = number;

/** A FarlifeError on its way to the page. Comlink would keep only an error's name and message. */
export interface Refusal {
  readonly refusal: Pick<FarlifeError, "code" | "message" | "missingRule">;
}

export interface Progress {
  /** From 0 to 1, where the end is known. */
  readonly fraction?: number;
  readonly text?: string;
}

export interface Display {
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  /** There is no graphics card, so drawing takes its time from the engine. */
  readonly inSoftware: boolean;
  /** The longest side of a picture that can be drawn. */
  readonly maxSide?: number;
}

export interface EngineOptions {
  readonly algorithm: Algorithm;
  readonly maxMemoryMiB: number;
  /** Null while the heatmap is off. */
  readonly heatDecay: number | null;
  readonly display: Display;
  /** While it is still, the board gives up its steppers. A browser allows only a hundred or so kernels at a time. */
  readonly isOutOfSight?: boolean;
}

export interface Playback {
  readonly running: boolean;
  readonly speed: Speed;
  readonly accelerating: boolean;
  /** Counts the page's orders, so that it can tell a change that the worker made from an echo of an older order. */
  readonly order: number;
}

export interface Timeline {
  readonly start: bigint;
  readonly end: bigint;
  /** Where edits were made, from 0 at the start to 1 at the end. */
  readonly edits: readonly number[];
  /** `at` runs from 0 to 1, and `octaves` is log2(population + 1). */
  readonly graph: readonly { readonly at: number; readonly octaves: number }[];
  readonly peak: bigint;
}

export type HeatState = "off" | "shown" | "pending" | "too much";

export interface Figures {
  readonly generation: bigint;
  readonly population: bigint;
  readonly rule: string;
  /** The whole rule, with its states, grid and source. It is sent only when it has changed. */
  readonly ruleData?: Rule;
  /** The edges of a bounded board, and whether they lead somewhere. */
  readonly border: { readonly box: Box; readonly joined: boolean } | null;
  /** Comments can be long, so this is sent only when it has changed. */
  readonly info?: PatternInfo;
  readonly algorithm: ActiveAlgorithm;
  readonly revision: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly heat: HeatState;
  readonly timeline: Timeline;
}

export interface Colouring {
  readonly by: ColourBy;
  /** While it is pending, the tints are those of an earlier picture. */
  readonly state: "shown" | "pending" | "too much";
  readonly tints: Uint8Array | null;
}

/** Layers of one byte a pixel, all of the same window. */
export interface Picture {
  readonly window: PixelWindow;
  readonly cells: Uint8Array;
  /** The state of each pixel that `cells` lights; null under a two-state rule. */
  readonly states: Uint8Array | null;
  readonly heat: Uint8Array | null;
  readonly ghost: Uint8Array | null;
  /** Null unless live cells are coloured by behaviour or by age. */
  readonly colouring: Colouring | null;
}

export interface Frame {
  readonly picture: Picture;
  /** The camera's count of moves in the view that this frame was drawn for. */
  readonly moves: number;
  readonly figures: Figures;
  readonly stamp: Stamp;
  readonly playback: Playback;
  /** Waypoints or a film set the pace, whatever the speed. */
  readonly isScripted: boolean;
  /** Where a service moved the locked camera for this picture. */
  readonly steered: { readonly lock: number; readonly camera: Partial<Camera> } | null;
  /** What each service's `figures` hook gave. */
  readonly extras: Record<string, unknown>;
  readonly progress: ReadonlyMap<TaskId, Progress>;
  readonly notices: readonly { readonly text: string; readonly kind: NoticeKind }[];
}

export type PackedScene = Omit<Scene, "pattern"> & Planes;

/** A copy of the board that outlives the worker. The page keeps it and never looks inside. */
export interface Backup {
  readonly scene: PackedScene;
  readonly start: PackedScene;
}
