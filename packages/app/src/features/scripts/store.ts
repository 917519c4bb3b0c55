import { makeObservable, observableRef, reaction } from "mobx";
import { StoredListing } from "../../storage/listing.ts";
import { offerToPutBack } from "../bin/undo.ts";
import { Draft, type ScriptText } from "./draft.ts";
import { ScriptRun, type ScriptStores } from "./run.ts";
import {
  deleteScript,
  listScripts,
  listVersions,
  scriptOf,
  type StoredScript,
  type ScriptVersion,
} from "./saved.ts";

/** What the panel shows. */
export type PanelScreen =
  | { readonly type: "list" }
  | { readonly type: "editor" }
  | { readonly type: "versions"; readonly versions: readonly StoredScript[] };

const NEW_SOURCE = `// "What a script can use", below, lists the main names.
print(board.pattern);
`;

/** The Script panel's state. It outlives the panel, so a script runs on while that is shut. */
export class ScriptsStore {
  screen: PanelScreen = { type: "list" };
  draft: Draft | null = null;
  /** The latest run of the draft. */
  run: ScriptRun | null = null;
  readonly saved = new StoredListing("scripts", listScripts);
  readonly #stores: ScriptStores;

  constructor(stores: ScriptStores) {
    this.#stores = stores;
    makeObservable(this, { screen: observableRef, draft: observableRef, run: observableRef });
    reaction(
      () => this.saved.items,
      (scripts) => scripts && this.draft?.catchUp(scripts),
    );
  }

  /** Opens the script that was last edited, if there is one. */
  async resume(): Promise<void> {
    await this.saved.refresh();
    const [last] = this.saved.items ?? [];
    if (last && "source" in last) this.openSaved(last);
  }

  show(screen: PanelScreen): void {
    this.screen = screen;
  }

  openSaved(version: ScriptVersion): void {
    if (this.draft?.script === scriptOf(version.id)) this.show({ type: "editor" });
    else this.#open(new Draft(version, version.id));
  }

  /** The name gets a number if one of the user's scripts has it. */
  openNew({ name, source }: ScriptText = { name: "My script", source: NEW_SOURCE }): void {
    const taken = new Set(this.saved.items?.map((script) => script.name));
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
    this.#open(new Draft({ name: free, source }));
  }

  async showVersions(): Promise<void> {
    const script = this.draft?.script;
    this.show({ type: "versions", versions: script ? await listVersions(script) : [] });
  }

  /** An earlier text becomes the latest version, and takes nothing from the others. */
  revertTo({ source }: ScriptVersion): void {
    if (source !== this.draft!.source) this.draft!.edit(source, Infinity);
    this.draft!.endVersion();
    this.show({ type: "editor" });
  }

  async delete(script: StoredScript): Promise<void> {
    const item = await deleteScript(script);
    if (this.draft?.script === scriptOf(script.id)) this.#close();
    offerToPutBack(this.#stores, item, `Moved “${script.name}” to the bin.`);
  }

  start(): void {
    if (!this.draft || this.run?.isRunning) return;
    this.draft.endVersion();
    this.run = new ScriptRun(this.#stores, this.draft.source);
  }

  #open(draft: Draft): void {
    this.#close();
    this.draft = draft;
    this.show({ type: "editor" });
  }

  #close(): void {
    this.run?.stop();
    this.run = null;
    this.draft = null;
  }
}
