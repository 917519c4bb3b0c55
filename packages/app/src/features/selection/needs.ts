import type { Stores } from "../../app/app.ts";

/** What selecting and pasting need of the page. */
export type SelectionStores = Stores<
  | "engine"
  | "worker"
  | "board"
  | "camera"
  | "playback"
  | "tasks"
  | "settings"
  | "notices"
  | "ui"
  | "commands"
  | "tools"
  | "opening"
  | "trips"
  | "files"
  | "viewer"
>;
