import { FarlifeError, type FileFormat } from "@farlife/engine";
import { makeObservable, observable } from "mobx";
import { sentence } from "../common/errors.ts";
import type { Stamp } from "../common/stamp.ts";
import type { CommandStore } from "../stores/commands.ts";
import type { NoticeStore } from "../stores/notices.ts";
import type { Viewer } from "../viewer/viewer.ts";
import type { OpeningStore } from "./opening.ts";

/** How long the browser gets to start reading a download. */
const DOWNLOAD_MS = 60_000;

export const startsAsRuleFile = (text: string): boolean => /^\s*@RULE\s/.test(text);

/** What there is to say of a pattern that has been read onto the board. */
export interface Loaded {
  readonly warnings: readonly string[];
  /** It is a picture, which may be meant the other way round. */
  readonly invertible?: boolean;
}

/** Patterns on their way in and out of the page. */
export class FileStore {
  /** What a paste into the page does. */
  onPaste: (input: Uint8Array | string) => unknown = (input) => this.open(input);
  /** Opens text that is a link, and gives null for any other. */
  openAsLink: (text: string) => Promise<void> | null = () => null;
  /** How many patterns have been opened and framed. */
  opened = 0;
  /** Opens or adds files that were chosen or dropped. `entries` are given for a drop, and may be folders. */
  take: (files: File[], entries?: FileSystemEntry[]) => Promise<void> = async () => {};
  /** What was last refused for want of a rule file, while its board is still on screen. */
  #waiting: { readonly rule: string; readonly stamp: Stamp | null; retry(): Promise<void> } | null = null;
  /** Counts the attempts to open or paste. A refusal is out of date once there is another. */
  readonly #attempts = observable.box(0);
  readonly #viewer: Viewer;
  readonly #notices: NoticeStore;
  readonly #opening: OpeningStore;
  readonly #commands: CommandStore;

  constructor(viewer: Viewer, notices: NoticeStore, opening: OpeningStore, commands: CommandStore) {
    this.#viewer = viewer;
    this.#notices = notices;
    this.#opening = opening;
    this.#commands = commands;
    makeObservable(this, { opened: observable });
  }

  /** A file name for the board, without an extension. The board may have run on since `generation` was saved. */
  nameAt(generation: bigint): string {
    const { info } = this.#viewer.board;
    const words = (info.name ?? "").replace(/\.(rle|mc|cells|lif)$/i, "").match(/[\p{L}\p{N}]+/gu);
    const name = words?.join("-").toLowerCase().slice(0, 60) ?? "pattern";
    return generation > 0n && generation < 10n ** 20n ? `${name}-gen${generation}` : name;
  }

  /** Replaces the board and frames it. Input that is refused leaves the board alone. */
  async open(input: Uint8Array | string, fileName?: string): Promise<void> {
    const asLink = typeof input === "string" && this.openAsLink(input);
    if (asLink) return asLink;
    const { worker, tasks } = this.#viewer;
    const load = (invert: boolean): Promise<Loaded> =>
      tasks.run(`Opening ${fileName ?? "the pattern"}`, (task) =>
        worker.files.open(task, input, { fileName, invert }),
      );
    await this.openWith(load, fileName);
  }

  /** Runs `load`, which has the worker read a pattern onto the board, and then frames it and gives its warnings. */
  openWith(load: (invert: boolean) => Promise<Loaded>, fileName?: string, invert = false): Promise<void> {
    return this.askingForRules(async () => {
      const { warnings, invertible } = await this.#opening.open(() => load(invert));
      await this.#opening.present();
      this.opened++;
      const lines = warnings.map(sentence);
      if (invertible && !invert) {
        const text = lines.pop() ?? "Opened the picture. If live and dead came out swapped, invert it.";
        this.#notices.show(text, {
          scope: "board",
          action: { label: "Invert", run: () => this.openWith(load, fileName, true) },
        });
      }
      for (const line of lines) this.#notices.show(line, { kind: "warning", scope: "board" });
    }, fileName);
  }

  /** Runs `work`. If it lacks a rule file, the user is asked for that, and `finishWaiting` runs it again. */
  async askingForRules(work: () => Promise<void>, subject = "This pattern"): Promise<void> {
    const attempt = this.#attempts.get() + 1;
    this.#attempts.set(attempt);
    this.#waiting = null;
    try {
      await work();
    } catch (error) {
      const rule = error instanceof FarlifeError && error.missingRule;
      if (!rule) throw error;
      this.#waiting = {
        rule,
        stamp: this.#viewer.board.stamp,
        retry: () => this.askingForRules(work, subject),
      };
      this.#notices.show(`${subject} needs the rule file ${rule}.rule. Choose it, or drop it on the page.`, {
        kind: "error",
        scope: "board",
        holds: () => this.#attempts.get() === attempt,
        action: { label: "Choose the file…", run: () => this.#commands.run("open") },
      });
    }
  }

  /** Goes on with what was refused for want of one of these rules. False if nothing was. */
  async finishWaiting(rules: readonly string[]): Promise<boolean> {
    const waiting = this.#waiting;
    if (!waiting || (waiting.stamp && !this.#viewer.board.isCurrent(waiting.stamp, "board"))) return false;
    if (!rules.some((name) => name.toLowerCase() === waiting.rule.toLowerCase())) return false;
    await waiting.retry();
    return true;
  }

  async save(format: FileFormat, extension: string): Promise<void> {
    const { worker, tasks } = this.#viewer;
    const { bytes, warnings, generation } = await tasks.run("Saving", (task) =>
      worker.files.save(task, format, extension.endsWith(".gz")),
    );
    this.download(bytes, `${this.nameAt(generation)}.${extension}`);
    for (const warning of warnings) this.#notices.show(sentence(warning), { kind: "warning" });
  }

  download(bytes: Uint8Array | Blob, name: string): void {
    const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }
}
