import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Download, History, List, Play, Square } from "lucide";
import { reaction } from "mobx";
import { hasMouse } from "../../common/device.ts";
import { icon, iconButton } from "../../ui/controls.ts";
import { keyLabel } from "../../ui/keys.ts";
import type { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { scriptsView, versionsView } from "./lists.ts";
import { LIMITS } from "./messages.ts";
import { outputsView } from "./output-view.ts";
import { REFERENCE } from "./reference.ts";
import type { ScriptRun, ScriptStores } from "./run.ts";
import { ScriptsStore } from "./store.ts";
import "./scripts.css";

/** "Allow longer" is offered once a run has this few seconds left. */
const WARNING_SECONDS = 27;

const referenceView = (): unknown =>
  Object.entries(REFERENCE).map(
    ([title, entries]) =>
      html`<h3 class="section-title">${title}</h3>
        <dl class="script-reference">
          ${entries.map(
            ([usage, meaning]) =>
              html`<dt>${usage}</dt>
                <dd class="muted">${meaning}</dd>`,
          )}
        </dl>`,
  );

const textButton = (label: string, run: () => unknown): unknown =>
  html`<button class="button" @click=${run}>${label}</button>`;

function allowLongerButton(run: ScriptRun): unknown {
  if (run.secondsAllowed - run.seconds > WARNING_SECONDS) return nothing;
  return textButton(`Allow ${LIMITS.moreSeconds / 60} minutes more`, () => run.allowLonger());
}

const clockOf = (run: ScriptRun): string => `${Math.floor(run.seconds)} s of ${run.secondsAllowed}`;

/** On a small screen the outcome lies below the editor, and out of sight. */
function showOutcome(): void {
  const body = document.querySelector(".sheet-body:has(.script-work)");
  const editor = body?.querySelector(".script-editor");
  body?.scrollTo({ top: editor!.clientHeight });
}

class ScriptsPanel {
  readonly store: ScriptsStore;
  readonly #stores: ScriptStores;
  #editing: { readonly draft: Draft; readonly editor: Editor } | null = null;

  constructor(stores: ScriptStores) {
    const store = new ScriptsStore(stores);
    this.store = store;
    this.#stores = stores;
    stores.ui.add("context", () => this.#chip());
    stores.notices.showWhile(
      () => (store.draft?.problem ? `The script is not being saved. ${store.draft.problem}` : null),
      {
        kind: "warning",
      },
    );
    reaction(
      () => store.draft?.source,
      () => this.#editing?.draft === store.draft && this.#editing.editor.setSource(store.draft.source),
    );
    reaction(
      () => store.run?.state,
      (state) => {
        this.#editing?.editor.markError(state?.type === "failed" ? state.line : null);
        this.#tellIfOutOfSight();
        if (state && state.type !== "running") requestAnimationFrame(showOutcome);
      },
    );
  }

  open(): void {
    this.#stores.ui.openPanel({ id: "scripts", title: "Scripts", body: () => this.#body() });
  }

  get #isRunInSight(): boolean {
    return this.#stores.ui.panel?.id === "scripts" && this.store.screen.type === "editor";
  }

  #showRun(): void {
    this.store.show({ type: "editor" });
    this.open();
  }

  #tellIfOutOfSight(): void {
    const { run } = this.store;
    if (!run || run.isRunning || run.state.type === "stopped" || this.#isRunInSight) return;
    const text =
      run.state.type === "finished" ? "The script has finished." : "The script left the board as it was.";
    this.#stores.notices.show(text, { action: { label: "Show", run: () => this.#showRun() } });
  }

  #chip(): unknown {
    const { run } = this.store;
    if (!run?.isRunning || this.#isRunInSight) return nothing;
    return html`<div class="chip">
      <button class="button quiet" @click=${() => this.#showRun()}>Script: ${clockOf(run)}</button>
      ${iconButton("Stop the script", Square, () => run.stop())}
    </div>`;
  }

  /** Each draft has an editor of its own, so that undo never brings back another script's text. */
  #editorOf(draft: Draft): Editor {
    if (this.#editing?.draft === draft) return this.#editing.editor;
    this.#editing?.editor.destroy();
    const editor = new Editor(draft.source, {
      edited: (source, removed) => draft.edit(source, removed),
      run: () => this.store.start(),
      leave: () => document.querySelector<HTMLElement>(".script-run")!.focus(),
    });
    this.#editing = { draft, editor };
    // The row that was clicked has gone, and keys that reached the board instead would edit it.
    if (hasMouse()) queueMicrotask(() => editor.focus());
    return editor;
  }

  #body(): unknown {
    const { store } = this;
    const { screen, draft, run } = store;
    if (screen.type === "versions") return versionsView(store, screen.versions);
    if (screen.type === "list" || !draft) return scriptsView(this.#stores, store);
    const editor = this.#editorOf(draft);
    return html`<div class="script-work">
      ${this.#toolbar(draft)} ${editor.element}
      <div
        class="script-status"
        role="status"
        data-testid="script-status"
        data-state=${run?.state.type ?? nothing}
      >
        ${run ? this.#status(run, editor) : nothing}
      </div>
      <div class="script-results" tabindex="0" role="group" aria-label="Output">
        <div class="script-output" data-testid="script-output">
          ${run ? outputsView(this.#stores, run.outputs) : nothing}
        </div>
        <details>
          <summary>What a script can use</summary>
          ${referenceView()}
        </details>
      </div>
    </div>`;
  }

  #toolbar(draft: Draft): unknown {
    const { store } = this;
    const { files, notices } = this.#stores;
    const isRunning = store.run?.isRunning;
    const toggle = ({ detail }: MouseEvent): unknown =>
      detail < 2 && (isRunning ? store.run!.stop() : store.start());
    const save = (): void => files.download(new Blob([draft.source]), `${draft.name.trim() || "script"}.js`);
    return html`<div class="script-bar">
      ${iconButton("All scripts", List, () => store.show({ type: "list" }))}
      <input
        aria-label="The script's name"
        maxlength="100"
        .value=${live(draft.name)}
        @input=${({ target }: Event) => draft.rename((target as HTMLInputElement).value)}
      />
      ${iconButton("Earlier versions", History, () => notices.attempt(() => store.showVersions()))}
      ${iconButton("Save as a file", Download, save)}
      <button
        class="button primary script-run"
        data-tip=${isRunning ? nothing : "Run the script"}
        data-key=${keyLabel("Mod+Enter")}
        @click=${toggle}
      >
        ${icon(isRunning ? Square : Play)}${isRunning ? "Stop" : "Run"}
      </button>
    </div>`;
  }

  #status(run: ScriptRun, editor: Editor): unknown {
    const { board, commands, notices } = this.#stores;
    const { state } = run;
    switch (state.type) {
      case "running":
        return html`<p class="muted">Running <span aria-hidden="true">· ${clockOf(run)}</span></p>
          ${allowLongerButton(run)}`;
      case "stopped":
        return html`<p class="muted">Stopped. The board is as it was.</p>`;
      case "stale":
        return html`<p>The board changed while the script ran, so its changes were not made.</p>
          ${textButton("Make them anyway", () => notices.attempt(() => run.applyAnyway(state.changes)))}`;
      case "failed":
        return html`<p class="error-text">${state.message}</p>
          ${state.line === null ? nothing : textButton(`Line ${state.line}`, () => editor.focus(state.line!))}`;
      case "finished": {
        const canUndo = state.stamp !== null && board.isCurrent(state.stamp, "change");
        return html`<p class="muted">
            Finished in ${run.seconds.toFixed(1)} s${canUndo ? ", and changed the board" : ""}.
          </p>
          ${canUndo ? textButton("Undo", () => commands.run("undo")) : nothing}`;
      }
    }
  }
}

let pagePanel: Promise<ScriptsPanel> | undefined;

export function openScripts(stores: ScriptStores): Promise<void> {
  const create = async (): Promise<ScriptsPanel> => {
    const panel = new ScriptsPanel(stores);
    await panel.store.resume();
    return panel;
  };
  return stores.ui.whenReady((pagePanel ??= create()), (panel) => panel.open());
}
