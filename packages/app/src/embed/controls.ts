/** The element's buttons and figures. */
import { createElement } from "lucide";
import { autorun, reaction } from "mobx";
import { shortNumber } from "../common/numbers.ts";
import { speedLabel, SPEEDS, type Speed } from "../common/speed.ts";
import type { Command } from "../stores/commands.ts";
import { make, show } from "./dom.ts";
import type { EmbeddedViewer } from "./embedded-viewer.ts";

const FIGURE_DIGITS = 7;

export function runCommand(viewer: EmbeddedViewer, command: Command): void {
  if (viewer.isOpen) void viewer.attempt(() => command.run());
}

function commandButton(viewer: EmbeddedViewer, command: Command): HTMLButtonElement {
  const button = make("button", { type: "button", class: command.id });
  button.onclick = () => runCommand(viewer, command);
  const label = (title: string): void => {
    button.title = title;
    button.ariaLabel = title;
    button.replaceChildren(createElement(command.icon!, { "aria-hidden": "true", "stroke-width": 1.8 }));
  };
  viewer.own(reaction(() => command.title, label, { fireImmediately: true }));
  return button;
}

/** It offers the page's rates, and the present speed if that is none of them. */
function speedPicker(viewer: EmbeddedViewer): HTMLSelectElement {
  const { playback } = viewer;
  const select = make("select", { "aria-label": "Speed", title: "Speed" });
  const rateOf = (speed: Speed): number => (speed.kind === "rate" ? speed.perSecond : Infinity);
  const update = (): void => {
    const { speed } = playback;
    const rates = SPEEDS.filter((stop) => stop.kind === "rate" && rateOf(stop) !== rateOf(speed));
    const speeds = [...rates, speed].sort((a, b) => rateOf(a) - rateOf(b));
    const optionOf = (stop: Speed): HTMLOptionElement =>
      stop === speed ? new Option(playback.speedLabel, "", false, true) : new Option(speedLabel(stop));
    select.replaceChildren(...speeds.map(optionOf));
    select.onchange = () => playback.setSpeed(speeds[select.selectedIndex]);
  };
  viewer.own(autorun(update));
  return select;
}

function figure(viewer: EmbeddedViewer, label: string, name: "generation" | "population"): HTMLElement {
  const digits = make("b", { "data-testid": name });
  const update = (): void => {
    digits.dataset.value = String(viewer.board[name]);
    show(digits, shortNumber(viewer.board[name], FIGURE_DIGITS));
  };
  viewer.own(autorun(update));
  return make("span", {}, label, digits);
}

/** `zooms` lies over the board, and `bar` under it. */
export function makeControls(
  viewer: EmbeddedViewer,
  commands: readonly Command[],
): { zooms: HTMLElement; bar: HTMLElement } {
  const button = (id: string): HTMLButtonElement =>
    commandButton(
      viewer,
      commands.find((command) => command.id === id)!,
    );
  const open = button("open");
  const fullScreen = button("full-screen");
  fullScreen.hidden = !document.fullscreenEnabled;
  const zooms = make("div", { class: "zooms" }, ...["zoom-in-here", "zoom-out-here", "fit"].map(button));
  const bar = make(
    "div",
    { class: "bar" },
    ...["play", "step", "reset"].map(button),
    speedPicker(viewer),
    make(
      "div",
      { class: "figures" },
      figure(viewer, "Gen ", "generation"),
      figure(viewer, "Pop ", "population"),
    ),
    button("copy"),
    open,
    fullScreen,
  );
  const update = (): void => {
    bar.hidden = viewer.directions.noControls === true || viewer.fault !== null;
    bar.inert = !viewer.isOpen;
    zooms.hidden = bar.hidden || !viewer.isOpen;
    open.hidden = !viewer.directions.page;
  };
  viewer.own(autorun(update));
  return { zooms, bar };
}
