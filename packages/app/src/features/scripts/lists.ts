/** The panel's two lists: the scripts, and the versions of one. */
import { html, nothing } from "lit-html";
import { ArrowLeft, Plus, Trash2 } from "lucide";
import { counted } from "../../common/numbers.ts";
import { icon, iconButton } from "../../ui/controls.ts";
import { dateAndTime, itemList, type ItemRow } from "../../ui/item-list.ts";
import { EXAMPLES } from "./examples.ts";
import type { ScriptStores } from "./run.ts";
import { scriptOf, type StoredScript, type ScriptVersion } from "./saved.ts";
import type { ScriptsStore } from "./store.ts";

const linesOf = ({ source }: ScriptVersion): string => counted(source.trimEnd().split("\n").length, "line");

export function scriptsView({ notices }: ScriptStores, store: ScriptsStore): unknown {
  const { items, problem } = store.saved;
  const savedRow = (script: StoredScript): ItemRow => ({
    id: scriptOf(script.id),
    name: script.name.trim() || "Untitled",
    isCurrent: scriptOf(script.id) === store.draft?.script,
    buttons: iconButton(`Delete ${script.name}`, Trash2, () => notices.attempt(() => store.delete(script))),
    ...("problem" in script
      ? { facts: [script.problem] }
      : {
          facts: [`${linesOf(script)} · ${dateAndTime(script.savedAt)}`],
          open: () => store.openSaved(script),
        }),
  });
  const examples = EXAMPLES.map((example) => ({
    id: example.name,
    name: example.name,
    facts: [],
    note: example.summary,
    open: () => store.openNew(example),
  }));
  return html`<div class="stack">
    <div class="row script-intro">
      <p class="muted">JavaScript that works on the board. It cannot reach the network or your saved work.</p>
      <button class="button primary" @click=${() => store.openNew()}>${icon(Plus)}New script</button>
    </div>
    ${problem ? html`<p class="error-text">${problem}</p>` : nothing}
    ${itemList((items ?? []).map(savedRow), "My scripts")} ${itemList(examples, "Examples")}
  </div>`;
}

/** The first line of a version that the one before it lacks, by which a person can tell them apart. */
function newLineOf({ source }: ScriptVersion, before: StoredScript | undefined): string | undefined {
  const old = new Set(before && "source" in before ? before.source.split("\n") : []);
  return source
    .split("\n")
    .find((line) => line.trim() && !old.has(line))
    ?.slice(0, 120);
}

export function versionsView(store: ScriptsStore, versions: readonly StoredScript[]): unknown {
  const rowOf = (version: StoredScript, index: number): ItemRow =>
    "problem" in version
      ? { id: version.id, name: version.name, facts: [version.problem] }
      : {
          id: version.id,
          name: `${dateAndTime(version.savedAt)} · ${linesOf(version)}`,
          facts: [newLineOf(version, versions[index + 1])],
          isCurrent: index === 0,
          open: () => store.revertTo(version),
        };
  return html`<div class="stack">
    <div class="row">
      ${iconButton("Back to the script", ArrowLeft, () => store.show({ type: "editor" }))}
      <strong>Versions of ${store.draft?.name}</strong>
    </div>
    ${versions.length > 0 ? itemList(versions.map(rowOf)) : html`<p class="muted">It has not been edited yet.</p>`}
  </div>`;
}
