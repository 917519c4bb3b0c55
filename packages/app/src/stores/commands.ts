import type { IconNode } from "lucide";
import { makeAutoObservable, observableRef } from "mobx";
import type { NoticeStore } from "./notices.ts";
import type { UiStore } from "./ui.ts";

export const GROUPS = ["File", "Edit", "View", "Run", "Analyse", "Help"] as const;
export type CommandGroup = (typeof GROUPS)[number];

/** One thing the user can do. Its menu item, button, keys and line of help all come from here. */
export interface Command {
  readonly id: string;
  readonly title: string;
  readonly group: CommandGroup;
  readonly icon?: IconNode;
  /** Such as "g", "Shift+R", "Mod+z" or "ArrowLeft". `Mod` is Ctrl, or Command on a Mac. */
  readonly keys?: readonly string[];
  /** The part of the top bar that has its button. */
  readonly bar?: "tools" | "history" | "view" | "panels";
  /** The button stays on a narrow screen. */
  readonly phone?: boolean;
  /** False keeps it out of the menus. */
  readonly menu?: boolean;
  /** More words that the palette finds it by. */
  readonly keywords?: string;
  /** Its place in the board's menu, where it acts on `tools.aim`. */
  readonly boardMenu?: {
    readonly title?: string;
    /** What must be under the pointer: some live cells, the selection, or neither. */
    readonly on: "cells" | "selection" | "ground" | "anything";
  };
  enabled?(): boolean;
  /** False leaves its keys to an earlier command that shares them, though it can still be run by its button. */
  takesKeys?(): boolean;
  /** For a toggle or a choice: whether it is on. */
  active?(): boolean;
  run(): unknown;
}

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true;

/** Where commands share a key, the last one that is enabled takes it. */
export function commandForKey(commands: readonly Command[], key: string): Command | undefined {
  const matches = (other: string): boolean => other.toLowerCase() === key.toLowerCase();
  return commands.findLast(
    (command) => command.keys?.some(matches) && isEnabled(command) && (command.takesKeys?.() ?? true),
  );
}

export class CommandStore {
  all: readonly Command[] = [];
  readonly #notices: NoticeStore;
  readonly #ui: UiStore;
  /** The latest run of each command, until it ends. */
  readonly #runs = new Map<string, Promise<void>>();

  constructor(notices: NoticeStore, ui: UiStore) {
    this.#ui = ui;
    this.#notices = notices;
    makeAutoObservable(this, { all: observableRef, find: false, isRunning: false });
  }

  add(...commands: Command[]): void {
    this.all = [...this.all, ...commands];
  }

  find(id: string): Command | undefined {
    return this.all.find((command) => command.id === id);
  }

  /** Resolves once the command is over. It never rejects: a failure is shown as a notice. */
  async run(id: string): Promise<void> {
    const command = this.find(id);
    if (!command || !isEnabled(command)) return;
    // Someone who sees nothing happen presses again.
    if (this.#ui.isWaiting && this.isRunning(id)) return;
    const run = this.#notices.attempt(() => command.run());
    this.#runs.set(id, run);
    await run;
    if (this.#runs.get(id) === run) this.#runs.delete(id);
  }

  isRunning(id: string): boolean {
    return this.#runs.has(id);
  }
}
