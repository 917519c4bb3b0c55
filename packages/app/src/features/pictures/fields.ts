/** The kinds of field in the export dialog. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Setting } from "../../stores/settings.ts";
import type { NumberRange } from "./saved-look.ts";

export function choice<Value extends string>(
  label: string,
  setting: Setting<Value>,
  names: Partial<Record<Value, string>>,
  {
    isOffered = () => true,
    isWide = false,
  }: { isOffered?: (value: Value) => boolean; isWide?: boolean } = {},
): TemplateResult {
  const choose = (event: Event): void => setting.set((event.target as HTMLSelectElement).value as Value);
  const option = (value: Value): TemplateResult =>
    html`<option value=${value} .selected=${live(value === setting.get())} ?disabled=${!isOffered(value)}>
      ${names[value]}
    </option>`;
  return html`<label class="field ${isWide ? "export-wide" : ""}">
    <span>${label}</span>
    <select @change=${choose}>
      ${(Object.keys(names) as Value[]).map(option)}
    </select>
  </label>`;
}

/** A number that may be left blank. While what is typed is out of range, the last good value stands. */
export function amount(
  label: string,
  setting: Setting<number | null>,
  range: NumberRange & { isWhole?: false },
  blank: string,
): TemplateResult {
  const type = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.validity.valid) setting.set(input.value === "" ? null : input.valueAsNumber);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="number"
      inputmode=${range.isWhole === false ? "decimal" : "numeric"}
      step=${range.isWhole === false ? "any" : 1}
      min=${range.least}
      max=${range.most}
      placeholder=${blank}
      .value=${String(setting.get() ?? "")}
      @input=${type}
    />
  </label>`;
}

export function words(
  label: string,
  setting: Setting<string>,
  blank: string,
  isWide = false,
): TemplateResult {
  const type = (event: Event): void => setting.set((event.target as HTMLInputElement).value);
  return html`<label class="field ${isWide ? "export-wide" : ""}">
    <span>${label}</span>
    <input autocomplete="off" placeholder=${blank} .value=${live(setting.get())} @input=${type} />
  </label>`;
}

export function toggle(label: string, setting: Setting<boolean>): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(setting.get())} @change=${() => setting.set(!setting.get())} />
    ${label}
  </label>`;
}
