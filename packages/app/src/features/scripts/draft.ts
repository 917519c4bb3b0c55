import { makeObservable, observable } from "mobx";
import { explain } from "../../common/errors.ts";
import { askToPersist } from "../../storage/persist.ts";
import { newVersionId, saveVersion, scriptOf, type StoredScript, type ScriptVersion } from "./saved.ts";

/** Typing goes into one version for this long, or until an edit removes more than a few characters. */
const VERSION_MS = 60_000;
const FEW_CHARACTERS = 20;
const RETRY_MS = 3000;

export interface ScriptText {
  readonly name: string;
  readonly source: string;
}

/** The script in the editor. Each edit is saved at once. An example or a new script is saved from its first edit. */
export class Draft {
  name: string;
  source: string;
  /** Why storage refused the last write, if it did. */
  problem: string | null = null;
  /** The stored version that the text is, or that it goes on from. */
  #versionId: string | null;
  /** When this tab began that version, if it is still typing into it. */
  #begunAt: number | null = null;
  #writes = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  readonly #warnOfLoss = (event: Event): void => event.preventDefault();

  constructor({ name, source }: ScriptText, versionId: string | null = null) {
    this.name = name;
    this.source = source;
    this.#versionId = versionId;
    makeObservable(this, { name: observable, source: observable, problem: observable });
  }

  /** Null until it is first saved. */
  get script(): string | null {
    return this.#versionId && scriptOf(this.#versionId);
  }

  /** `removed` is how many characters the edit took out. */
  edit(source: string, removed: number): void {
    if (removed > FEW_CHARACTERS) this.endVersion();
    this.source = source;
    void this.#save();
  }

  rename(name: string): void {
    this.name = name;
    void this.#save();
  }

  /** Keeps the text as it is now: the next edit begins another version. */
  endVersion(): void {
    this.#begunAt = null;
  }

  /** Takes up what another tab has saved. `scripts` are the latest version of each. */
  catchUp(scripts: readonly StoredScript[]): void {
    const latest = scripts.find(({ id }) => scriptOf(id) === this.script);
    // Another tab has deleted it, and the version that is in the bin must stay as it is.
    if (!latest) return this.#writes === 0 ? this.endVersion() : undefined;
    const isOwn = latest.id === this.#versionId && this.#begunAt !== null;
    if ("problem" in latest || isOwn || latest.id < this.#versionId! || this.#writes > 0 || this.problem)
      return;
    this.endVersion();
    this.#versionId = latest.id;
    this.name = latest.name;
    this.source = latest.source;
  }

  async #save(): Promise<void> {
    const savedAt = Date.now();
    if (this.#versionId === null) askToPersist();
    if (this.#begunAt === null || savedAt - this.#begunAt > VERSION_MS) {
      this.#versionId = newVersionId(this.#versionId);
      this.#begunAt = savedAt;
    }
    const version: ScriptVersion = { id: this.#versionId!, name: this.name, source: this.source, savedAt };
    clearTimeout(this.#retry);
    this.#writes++;
    try {
      await saveVersion(version);
      this.problem = null;
      removeEventListener("beforeunload", this.#warnOfLoss);
    } catch (error) {
      this.problem = explain(error);
      addEventListener("beforeunload", this.#warnOfLoss);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => void this.#save(), RETRY_MS);
    }
    this.#writes--;
  }
}
