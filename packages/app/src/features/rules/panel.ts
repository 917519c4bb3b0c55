import { hasMarks, loadRuleNames, markedForm, ruleFileName, type Rule } from "@farlife/engine";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { action, observable, reaction } from "mobx";
import type { Stores } from "../../app/app.ts";
import { sentence } from "../../common/errors.ts";
import { commandButton } from "../../ui/controls.ts";
import { chooseFile } from "../../ui/file-input.ts";
import { reportLosses } from "./apply.ts";
import { RuleDraft, splitRuleText } from "./draft.ts";
import { boardFields, choiceField, partFields, valueOf } from "./fields.ts";
import { NAMED_RULES, type FamilyName, type NamedRule } from "./named-rules.ts";
import "./rules.css";

type RuleStores = Stores<"viewer" | "worker" | "board" | "notices" | "ui" | "commands">;

const FAMILIES: readonly (readonly [FamilyName, string])[] = [
  ["two-state", "Two states"],
  ["generations", "Generations: cells fade as they die"],
  ["larger", "Larger than Life: cells see far"],
  ["table", "Rule tables"],
];
/** A weighted neighbourhood can take a million characters to spell. */
const LONGEST_SHOWN = 100;

const shortened = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

function apply(stores: RuleStores, draft: RuleDraft, rule: string): void {
  draft.startFrom(rule);
  draft.setText(rule);
  void stores.notices.attempt(async () => {
    const suffix = splitRuleText(rule)[1];
    const isNewBoard = suffix !== "" && suffix !== splitRuleText(stores.board.rule)[1];
    await reportLosses(stores, await stores.worker.rules.set(rule));
    if (isNewBoard) await stores.viewer.fit();
  });
}

function ruleField(stores: RuleStores, draft: RuleDraft): TemplateResult {
  const { rule, problem } = draft.checked;
  const isInForce = rule?.text === stores.board.rule && rule.source === stores.board.ruleData?.source;
  const name = draft.name && draft.name !== draft.baseRule ? `${draft.name}, ` : "";
  const summary = `${isInForce ? "In force" : "Ready to apply"}: ${name}${shortened(rule?.text ?? "")}`;
  const status = problem ?? (draft.warning ? `${summary}. ${sentence(draft.warning)}` : summary);
  return html`<div class="sticky-head rule-entry">
    <label class="field">
      <span>Rule or name</span>
      <input
        name="rule"
        data-autofocus
        autocapitalize="off"
        placeholder="B3/S23"
        aria-describedby="rule-status"
        aria-invalid=${!rule}
        .value=${live(draft.text)}
        @input=${(event: Event) => draft.setText(valueOf(event))}
      />
    </label>
    <button class="button primary" aria-disabled=${!rule || isInForce || nothing}>Apply</button>
    <p id="rule-status" class=${rule ? "muted" : "error-text"} aria-live="polite">${status}</p>
  </div>`;
}

/** A named rule takes effect at once, on the board that is in force, and in its History or Super form if it has one. */
function namedRule(stores: RuleStores, draft: RuleDraft, [name, note]: NamedRule): unknown {
  let { rule } = draft.check(name);
  if (!rule) return nothing;
  const code = rule.family.kind === "table" ? `${rule.states} states` : rule.text;
  const present = stores.board.ruleData;
  if (present && hasMarks(present) && rule.family.kind === "two-state")
    rule = markedForm(rule, present.family.kind as "history" | "super");
  const { text } = rule;
  const [inForce, suffix] = splitRuleText(stores.board.rule);
  const choose = (): void => apply(stores, draft, text + suffix);
  return html`<li>
    <button type="button" class="list-item named-rule" aria-pressed=${text === inForce} @click=${choose}>
      <strong>${name}</strong> <code>${code}</code> <span class="muted">${note}</span>
    </button>
  </li>`;
}

function namedRules(stores: RuleStores, draft: RuleDraft, family: FamilyName): TemplateResult {
  const own = [...draft.files.values()].map((source): NamedRule => [
    ruleFileName(source)!,
    "From your rule file.",
  ]);
  const named = family === "table" ? [...own, ...NAMED_RULES.table] : NAMED_RULES[family];
  return html`<ul class="list">
      ${named.map((one) => namedRule(stores, draft, one))}
    </ul>
    ${family === "table" ? html`<button type="button" class="button" @click=${chooseFile}>Open a .rule file…</button>` : nothing}`;
}

const listOf = (rule?: Rule): FamilyName =>
  FAMILIES.find(([kind]) => kind === rule?.family.kind)?.[0] ?? "two-state";

export function openRulePanel(stores: RuleStores): Promise<void> {
  const draft = new RuleDraft();
  const ready = Promise.all([loadRuleNames(), fetchFiles(stores, draft)]);
  return stores.ui.whenReady(ready, () => showPanel(stores, draft));
}

async function fetchFiles({ worker }: RuleStores, draft: RuleDraft): Promise<void> {
  draft.setFiles(await worker.rules.files());
}

function showPanel(stores: RuleStores, draft: RuleDraft): void {
  const family = observable.box(listOf(stores.board.ruleData));
  const onClose = reaction(
    () => ({ text: stores.board.rule, source: stores.board.ruleData?.source }),
    ({ text, source }) => {
      draft.startFrom(text);
      family.set(listOf(stores.board.ruleData));
      if (source) void stores.notices.attempt(() => fetchFiles(stores, draft));
    },
    { fireImmediately: true, equals: (a, b) => a.text === b.text && a.source === b.source },
  );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (draft.checked.rule) apply(stores, draft, draft.checked.rule.text);
  };
  const body = (): TemplateResult =>
    html`<form class="stack" autocomplete="off" spellcheck="false" @submit=${submit}>
      ${ruleField(stores, draft)} ${partFields(draft)} ${boardFields(draft)}
      <div class="button-row">
        ${commandButton(stores, "history-form", { label: true })}
        ${commandButton(stores, "search", { label: true })}
      </div>
      ${choiceField(
        "Named rules",
        FAMILIES,
        family.get(),
        action((kind) => family.set(kind as FamilyName)),
      )}
      ${namedRules(stores, draft, family.get())}
    </form>`;
  stores.ui.openPanel({ id: "rule", title: "Rule and board", body, onClose });
}
