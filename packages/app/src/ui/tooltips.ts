import { html, nothing, render } from "lit-html";
import { clamp } from "../camera.ts";

const DELAY_MS = 450;
const GAP = 8;

/** One tooltip, for whichever element with `data-tip` (and perhaps `data-key`) is hovered or focused. */
export function mountTooltips(parent: HTMLElement): void {
  const tip = Object.assign(document.createElement("div"), { className: "tooltip", popover: "manual" });
  // The control's own label says the same to a screen reader.
  tip.setAttribute("aria-hidden", "true");
  parent.append(tip);
  let owner: HTMLElement | null = null;
  let timer = 0;

  function show(element: HTMLElement): void {
    if (!element.isConnected) return;
    const { tip: text, key } = element.dataset;
    render(html`${text}${key ? html`<kbd>${key}</kbd>` : nothing}`, tip);
    tip.togglePopover(true);
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const x = clamp(left + (width - tip.offsetWidth) / 2, GAP, innerWidth - tip.offsetWidth - GAP);
    const y = top > innerHeight / 2 ? top - tip.offsetHeight - GAP : bottom + GAP;
    tip.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }

  function hide(): void {
    clearTimeout(timer);
    tip.togglePopover(false);
  }

  function pointAt(target: EventTarget | null): void {
    const element = target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null;
    if (element === owner) return;
    owner = element;
    hide();
    if (element) timer = window.setTimeout(() => show(element), DELAY_MS);
  }

  addEventListener("pointerover", ({ target, pointerType }) =>
    pointAt(pointerType === "touch" ? null : target),
  );
  addEventListener("focusin", ({ target }) =>
    pointAt((target as Element).matches(":focus-visible") ? target : null),
  );
  addEventListener("focusout", () => pointAt(null));
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, hide, true);
}
