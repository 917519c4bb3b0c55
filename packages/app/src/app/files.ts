import { FarlifeError, MAX_FILE_BYTES, type FileFormat } from "@farlife/engine";
import { makeObservable, observable } from "mobx";
import { sentence } from "../common/errors.ts";
import type { NoticeStore } from "../stores/notices.ts";
import type { Viewer } from "../viewer/viewer.ts";
import type { OpeningStore } from "./opening.ts";

/** How long the browser gets to start reading a download. */
const DOWNLOAD_MS = 60_000;
/** The topics of notices that speak of one file, and go when another is opened. */
export const [REFUSAL, WARNING] = ["refused file", "warning of a file"];

export const startsAsRuleFile = (text: string): boolean => /^\s*@RULE\s/.test(text);

/** Patterns on their way in and out of the page. */
export class FileStore {
  /** What a paste into the page does. */
  onPaste: (input: Uint8Array | string) => unknown = (input) => this.open(input);
  /** Opens text that is a link, and gives null for any other. */
  openAsLink: (text: string) => Promise<void> | null = () => null;
  /** How many files have been opened and framed. */
  opened = 0;
  /** Opens or adds files that were chosen or dropped. `entries` are given for a drop, and may be folders. */
  take: (files: File[], entries?: FileSystemEntry[]) => Promise<void> = async () => {};
  readonly #viewer: Viewer;
  readonly #notices: NoticeStore;
  readonly #opening: OpeningStore;

  constructor(viewer: Viewer, notices: NoticeStore, opening: OpeningStore) {
    this.#viewer = viewer;
    this.#notices = notices;
    this.#opening = opening;
    makeObservable(this, { opened: observable });
  }

  get baseName(): string {
    return this.nameAt(this.#viewer.board.generation);
  }

  /** A file name for the board, without an extension. The board may have run on since `generation` was saved. */
  nameAt(generation: bigint): string {
    const { info } = this.#viewer.board;
    const words = (info.name ?? "").replace(/\.(rle|mc|cells|lif)$/i, "").match(/[\p{L}\p{N}]+/gu);
    const name = words?.join("-").toLowerCase().slice(0, 60) ?? "pattern";
    return generation > 0n && generation < 10n ** 20n ? `${name}-gen${generation}` : name;
  }

  /** Replaces the board and frames it. Input that is refused leaves the board alone. */
  async open(input: Uint8Array | string, fileName?: string, invert = false): Promise<void> {
    const asLink = typeof input === "string" && this.openAsLink(input);
    if (asLink) return asLink;
    const { worker, tasks } = this.#viewer;
    const { warnings, invertible } = await this.#opening.open(() =>
      tasks.run(`Opening ${fileName ?? "the pattern"}`, (task) =>
        worker.files.open(task, input, { fileName, invert }),
      ),
    );
    await this.#opening.present();
    for (const topic of [REFUSAL, WARNING]) this.#notices.withdraw(topic);
    this.opened++;
    const action = { label: "Invert", run: () => this.open(input, fileName, !invert) };
    const lines = warnings.map(sentence);
    if (invertible && !invert)
      this.#notices.show(lines.pop() ?? "Opened the picture. If live and dead came out swapped, invert it.", {
        action,
        scope: "board",
        topic: WARNING,
      });
    for (const line of lines) this.#notices.show(line, { kind: "warning", scope: "board", topic: WARNING });
  }

  async read(file: File): Promise<Uint8Array> {
    if (file.size > MAX_FILE_BYTES) {
      throw new FarlifeError("limit", `the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
    }
    try {
      return new Uint8Array(await file.arrayBuffer());
    } catch {
      throw new FarlifeError("input", "it is a folder, or cannot be read");
    }
  }

  async save(format: FileFormat, extension: string): Promise<void> {
    const { worker, tasks } = this.#viewer;
    const { bytes, warnings, generation } = await tasks.run("Saving", () =>
      worker.files.save(format, extension.endsWith(".gz")),
    );
    this.download(bytes, `${this.nameAt(generation)}.${extension}`);
    for (const warning of warnings) this.#notices.show(sentence(warning), { kind: "warning" });
  }

  download(bytes: Uint8Array, name: string): void {
    const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }
}
