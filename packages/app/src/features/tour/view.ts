import { html, nothing } from "lit-html";
import { Check, X } from "lucide";
import { icon, iconButton, keepFocus } from "../../ui/controls.ts";
import type { TourStores } from "./step.ts";
import { STEPS } from "./steps.ts";
import { Tour } from "./tour.ts";
import "./tour.css";
import { isEnabled } from "../../stores/commands.ts";

function guide({ commands, notices }: TourStores, tour: Tour): unknown {
  const { step, index, isReady } = tour;
  if (!step) return nothing;
  const response = isReady ? step.response() : null;
  const isLast = index === STEPS.length - 1;
  const button = (label: string, run: () => unknown, { isPrimary = false, key = "" } = {}): unknown =>
    html`<button
      type="button"
      class="button ${isPrimary ? "primary" : ""}"
      data-tip=${key ? label : nothing}
      data-key=${key || nothing}
      @mousedown=${keepFocus}
      @click=${() => notices.attempt(run)}
    >
      ${label}
    </button>`;
  /** A step that the visitor has left in no state to be shown starts again. */
  const showMe = async (): Promise<void> => {
    if (!isReady || step.isSpoilt?.()) await tour.goTo(index);
    await tour.step?.showMe.run();
  };
  return html`<section
    class="tour"
    aria-label="Tour"
    data-testid="tour"
    data-step=${index + 1}
    aria-busy=${!isReady}
  >
    <header>
      <h2><span class="muted">${index + 1} of ${STEPS.length}</span> ${step.title}</h2>
      ${iconButton("End the tour", X, () => commands.run("end-tour"))}
    </header>
    <div class="tour-text" aria-live="polite">
      <p>${step.lesson}</p>
      <p class="tour-task" ?data-answered=${response !== null}>
        <span class="for-mouse">${step.task.mouse}</span><span class="for-touch">${step.task.touch}</span>
      </p>
      ${
        response
          ? html`<p class="tour-response" ?data-done=${response.isDone}>
              ${response.isDone ? icon(Check) : nothing}${response.text}
            </p>`
          : nothing
      }
    </div>
    <div class="tour-buttons">
      ${index > 0 ? button("Back", () => commands.run("tour-back"), { key: "PageUp" }) : nothing}
      ${button(step.showMe.label ?? "Show me", showMe, { isPrimary: isLast })}
      ${button(isLast ? "Finish" : "Next", () => commands.run("tour-next"), { isPrimary: response?.isDone, key: "PageDown" })}
    </div>
  </section>`;
}

export function mountTour(stores: TourStores): Tour {
  const { commands, ui } = stores;
  const tour = new Tour(stores);
  ui.add("guide", () => guide(stores, tour));
  ui.add("overlay", () => (tour.isReady ? tour.step?.overlay?.() : nothing));
  const whileOn = { group: "Help", menu: false, enabled: () => tour.step !== null } as const;
  /** Escape backs out of anything else first. */
  const isLastResort = (): boolean =>
    !commands.all.some(
      (other) => other.id !== "end-tour" && other.keys?.includes("Escape") && isEnabled(other),
    );
  commands.add(
    {
      ...whileOn,
      id: "tour-next",
      title: "Next step of the tour",
      keys: ["PageDown"],
      run: () => tour.goTo(tour.index + 1),
    },
    {
      ...whileOn,
      id: "tour-back",
      title: "Previous step of the tour",
      keys: ["PageUp"],
      run: () => tour.goTo(Math.max(0, tour.index - 1)),
    },
    {
      ...whileOn,
      id: "end-tour",
      title: "End the tour",
      keys: ["Escape"],
      takesKeys: isLastResort,
      run: () => tour.end(),
    },
  );
  return tour;
}
