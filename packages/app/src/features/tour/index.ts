import { html, nothing } from "lit-html";
import { GraduationCap, X } from "lucide";
import { observable, when } from "mobx";
import { once } from "../../common/once.ts";
import { iconButton, keepFocus } from "../../ui/controls.ts";
import type { TourStores } from "./step.ts";
import "./welcome.css";

function welcomeCard({ commands, ui }: TourStores): unknown {
  return html`<div class="chip hint" data-testid="hint">
    <p>
      <strong>Conway's Game of Life.</strong> Each cell lives or dies by how many of its neighbours are alive.
      <span class="for-mouse"
        >Press <kbd>Space</kbd> to run this gun, and click a glider that it fires to follow it.</span
      >
      <span class="for-touch">Tap play to run this gun, and tap a glider that it fires to follow it.</span>
    </p>
    <button type="button" class="button primary" @mousedown=${keepFocus} @click=${() => commands.run("tour")}>
      Take the tour
    </button>
    ${iconButton("Dismiss", X, () => ui.setHinting(false))}
  </div>`;
}

/** The first visit's welcome, and the way to the tour, which is loaded when it is asked for. */
export function installTour(stores: TourStores): void {
  const { commands, settings, ui } = stores;
  const wasOffered = settings.defineFlag("tour.offered", false);
  const isFirstVisit = observable.box(false);
  when(
    () => ui.hinting,
    () => {
      isFirstVisit.set(!wasOffered.get());
      wasOffered.set(true);
    },
  );
  ui.add("context", () => (ui.hinting && isFirstVisit.get() ? welcomeCard(stores) : nothing));

  const loadTour = once(async () => (await import("./view.ts")).mountTour(stores));
  commands.add({
    id: "tour",
    title: "Take the tour",
    group: "Help",
    icon: GraduationCap,
    keywords: "tutorial introduction learn",
    run: () =>
      ui.whenReady(loadTour(), (tour) => {
        ui.setHinting(false);
        return tour.begin();
      }),
  });
}
