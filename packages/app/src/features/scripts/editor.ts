/** The code editor. It lives in a shadow root, where CodeMirror's styles pass the page's content security policy. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  insertBracket,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  type DecorationSet,
  type ViewUpdate,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { REFERENCE } from "./reference.ts";

export interface EditorEvents {
  /** `removed` is how many characters the edit took out. */
  edited(source: string, removed: number): void;
  run(): void;
  /** Escape was pressed, which is the keyboard's way out, since Tab indents. */
  leave(): void;
}

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warning)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--code-call)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code-font)", lineHeight: "1.5", overscrollBehavior: "contain" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
  ".cm-gutters": { border: "none", background: "var(--board)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 4px 0 10px" },
  ".error-line": { background: "color-mix(in srgb, var(--danger) 16%, transparent)" },
  "&.cm-focused .cm-matchingBracket, .cm-searchMatch": { background: "var(--track)" },
  ".cm-tooltip, .cm-panels": {
    borderColor: "var(--line)",
    background: "var(--surface)",
    color: "var(--text)",
  },
  ".cm-tooltip": { borderRadius: "6px", boxShadow: "var(--shadow)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--code-font)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)", color: "var(--on-accent)" },
  ".cm-completionDetail": { marginLeft: "0", fontStyle: "normal" },
  ".cm-button, .cm-textfield": {
    border: "1px solid var(--line)",
    borderRadius: "5px",
    background: "var(--raised)",
    color: "inherit",
    fontSize: "12px",
  },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
});

/** By what stands before the name: `board.`, a dot after anything else, or nothing. */
const COMPLETIONS = new Map<string, Completion[]>([
  ["", ["board", "selection", "camera", "Pattern"].map((label) => ({ label }))],
]);
for (const [usage, info] of Object.values(REFERENCE).flat()) {
  const [, owner, label, detail] = /^(\w*\.|)(\w+)(.*)/.exec(usage)!;
  COMPLETIONS.set(owner, [...(COMPLETIONS.get(owner) ?? []), { label, detail, info }]);
}

function complete(context: CompletionContext): CompletionResult | null {
  const { name } = syntaxTree(context.state).resolveInner(context.pos, -1);
  const { text } = context.matchBefore(/(\w*\.)?\w*/)!;
  if (/String|Comment|Number|Definition|Spread/.test(name) || (text === "" && !context.explicit)) return null;
  const owner = text.slice(0, text.indexOf(".") + 1);
  const options = COMPLETIONS.get(owner) ?? COMPLETIONS.get(".")!;
  return { from: context.pos - text.length + owner.length, options, validFor: /^\w*$/ };
}

/** Carries the position of the line's start, or null. */
const markError = StateEffect.define<number | null>();
const fromOutside = Annotation.define<true>();

/** The mark on the line that failed. It goes at the next edit. */
const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const start = effects.find((effect) => effect.is(markError))?.value;
    if (typeof start === "number")
      return Decoration.set(Decoration.line({ class: "error-line" }).range(start));
    return docChanged || start === null ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Replaces the selection by what is typed. Left to the browser, Firefox may keep the selected text, and Chromium makes
 * inline styles that the page's policy refuses.
 */
function typeOverSelection({ inputType, data, isComposing }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  if (inputType !== "insertText" || !data || isComposing || state.selection.main.empty) return false;
  const typed = state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  view.dispatch(insertBracket(state, data) ?? typed);
  return true;
}

export class Editor {
  readonly element = document.createElement("div");
  readonly #view: EditorView;

  constructor(source: string, events: EditorEvents) {
    const root = this.element.attachShadow({ mode: "open" });
    this.element.className = "script-editor";
    this.element.toggleAttribute("data-text-field");
    const handled = (action: () => void) => (): boolean => {
      action();
      return true;
    };
    const report = ({ docChanged, changes, state, transactions }: ViewUpdate): void => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(fromOutside))) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => (removed += to - from));
      events.edited(state.doc.toString(), removed);
    };
    this.#view = new EditorView({
      doc: source,
      root,
      parent: root,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        autocompletion({ icons: false }),
        javascript(),
        javascriptLanguage.data.of({ autocomplete: complete }),
        syntaxHighlighting(HIGHLIGHTS),
        THEME,
        errorLine,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The script's code", tabindex: "0" }),
        EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
        EditorView.updateListener.of(report),
        keymap.of([
          { key: "Mod-Enter", run: handled(events.run) },
          { key: "Tab", run: acceptCompletion },
          // It is saved already.
          { key: "Mod-s", run: () => true },
          ...closeBracketsKeymap,
          ...searchKeymap,
          { key: "Escape", run: handled(events.leave) },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
      ],
    });
  }

  /** For a change that was not made here, as in another tab. */
  setSource(source: string): void {
    const { doc } = this.#view.state;
    if (source === doc.toString()) return;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: source },
      annotations: fromOutside.of(true),
    });
  }

  markError(line: number | null): void {
    if (line === null) return this.#view.dispatch({ effects: markError.of(null) });
    const start = this.#startOf(line);
    this.#view.dispatch({
      effects: [markError.of(start), EditorView.scrollIntoView(start, { yMargin: 40 })],
    });
  }

  /** Puts the cursor on a line; by default, at the end. */
  focus(line = Infinity): void {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }
}
