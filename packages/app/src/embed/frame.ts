/** The inside of an element. It is built with DOM calls and an adopted style sheet, which any security policy allows. */
import { createElement, Pause, Play, type IconNode } from "lucide";
import { autorun, computed, when } from "mobx";
import { clamp } from "../common/camera.ts";
import { shortNumber } from "../common/numbers.ts";
import { describeSpeed, SPEEDS, type Speed } from "../common/speed.ts";
import { ACTIONS, type Action } from "./actions.ts";
import { paintCanvas } from "./canvas.ts";
import styles from "./frame.css?inline";
import { listenForGestures } from "./gestures.ts";
import type { Guest } from "./guest.ts";

const SIDE_PIXELS = [80, 4096] as const;
const KEYS =
  "Space plays, the full stop steps, R resets, arrows pan, square brackets zoom, and N follows a ship.";

let sharedSheet: CSSStyleSheet | undefined;

function sheetOf(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function dress(button: HTMLButtonElement, title: string, icon: IconNode): HTMLButtonElement {
  button.title = button.ariaLabel = title;
  button.replaceChildren(createElement(icon, { "aria-hidden": "true", "stroke-width": 1.8 }));
  return button;
}

function show(element: HTMLElement, text: string | null | undefined): void {
  element.hidden = !text;
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
}

function speedPicker({ playback }: Guest): { select: HTMLSelectElement; update(): void } {
  const select = make("select", { "aria-label": "Speed", title: "Speed" });
  let speeds: Speed[] = [];
  select.onchange = () => playback.setSpeed(speeds[select.selectedIndex]);
  const update = (): void => {
    const { speed } = playback;
    const rateOf = (stop: Speed): number => (stop.kind === "rate" ? stop.perSecond : Infinity);
    const rates = SPEEDS.filter((stop) => stop.kind === "rate" && rateOf(stop) !== rateOf(speed));
    speeds = [...rates, speed].sort((a, b) => rateOf(a) - rateOf(b));
    select.replaceChildren(
      ...speeds.map((stop) => new Option(describeSpeed(stop), "", false, stop === speed)),
    );
  };
  return { select, update };
}

function watchSight(guest: Guest, host: Element): void {
  let isOnScreen = false;
  const update = (): void => void (guest.isSeen = isOnScreen && !document.hidden);
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)!.isIntersecting;
    update();
  });
  observer.observe(host);
  document.addEventListener("visibilitychange", update);
  guest.own(
    () => observer.disconnect(),
    () => document.removeEventListener("visibilitychange", update),
  );
}

export function mountFrame(guest: Guest, root: ShadowRoot): void {
  const { board, playback } = guest;
  const { host } = root;
  const run = (action: Action): void => void (guest.isOpen && guest.attempt(() => action.run(guest, host)));
  const button = (name: keyof typeof ACTIONS): HTMLButtonElement => {
    const action: Action = ACTIONS[name];
    const element = make("button", { type: "button", class: name });
    element.onclick = () => run(action);
    return dress(element, action.title, action.icon!);
  };

  const canvas = make("canvas", { tabindex: "0", role: "application", "aria-description": KEYS, width: "0" });
  const edge = make("div", { class: "edge", hidden: "" });
  const labels = make("div", { class: "labels" });
  const following = make("div", { class: "following", role: "status" });
  const note = make("div", { class: "note", role: "status" });
  const fault = make("div", { class: "fault", role: "alert" });
  const toCopy = make("textarea", { readonly: "", "aria-label": "Text to copy" });
  const zooms = make("div", { class: "zooms" }, button("zoomIn"), button("zoomOut"), button("fit"));
  const [play, open, fullScreen] = [button("play"), button("open"), button("fullScreen")];
  const speed = speedPicker(guest);
  const [generation, population] = ["generation", "population"].map((name) =>
    make("b", { "data-testid": name }),
  );
  const figures = make(
    "div",
    { class: "figures" },
    make("span", {}, "Gen ", generation),
    make("span", {}, "Pop ", population),
  );
  const bar = make(
    "div",
    { class: "bar" },
    play,
    button("step"),
    button("reset"),
    speed.select,
    figures,
    button("copy"),
    open,
    fullScreen,
  );
  const stage = make("div", { class: "stage" }, canvas, edge, labels, following, zooms, note, toCopy, fault);
  const frame = make("div", { class: "frame", part: "frame" }, stage, bar);

  fullScreen.hidden = !document.fullscreenEnabled;
  note.onclick = () => guest.tell(null);
  toCopy.onblur = () => (guest.textToCopy = null);
  frame.onkeydown = (event) => {
    const { code, target } = event;
    // On a layout without Latin letters, a key counts by its place.
    const key = /^[^\0-~]$/.test(event.key) && code.startsWith("Key") ? code[3] : event.key;
    const isForControl =
      target === speed.select || target === toCopy || (target !== canvas && [" ", "Enter"].includes(key));
    if (isForControl || event.metaKey || event.ctrlKey !== event.altKey) return;
    const action = Object.values<Action>(ACTIONS).find(({ keys }) =>
      keys?.includes(key.length > 1 ? key : key.toLowerCase()),
    );
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    run(action);
  };

  const isPlaying = computed(() => guest.playing || playback.moving);
  const size = computed(() =>
    (["width", "height"] as const)
      .map((side) =>
        guest.directions[side] ? `${side}:${clamp(guest.directions[side], ...SIDE_PIXELS)}px;` : "",
      )
      .join(""),
  );
  const updates = [
    // The host's own rules for the element outrank these.
    () => (root.adoptedStyleSheets = [(sharedSheet ??= sheetOf(styles)), sheetOf(`:host{${size.get()}}`)]),
    () => (isPlaying.get() ? dress(play, "Pause", Pause) : dress(play, "Play", Play)),
    speed.update,
    () => {
      canvas.ariaLabel = board.info.name ?? "Life pattern";
      bar.hidden = guest.directions.noControls === true || guest.fault !== null;
      zooms.hidden = bar.hidden || !guest.isOpen;
      bar.inert = !guest.isOpen;
      open.hidden = !guest.directions.page;
      show(fault, guest.fault);
      show(note, guest.note);
    },
    () =>
      show(
        following,
        guest.followed && !guest.directions.noControls ? `Following ${guest.followed.label}` : null,
      ),
    () => {
      for (const [element, value] of [
        [generation, board.generation],
        [population, board.population],
      ] as const) {
        element.dataset.value = String(value);
        show(element, shortNumber(value, 7));
      }
    },
    () => {
      show(toCopy, guest.textToCopy);
      if (!guest.textToCopy) return;
      toCopy.focus();
      toCopy.select();
    },
  ];
  root.replaceChildren(frame);
  guest.own(...updates.map((update) => autorun(update)), () => frame.remove());
  guest.own(
    when(
      () => guest.directions.labels !== undefined,
      async () => guest.own((await import("./script.ts")).showLabels(guest.director, labels)),
    ),
  );
  paintCanvas(guest, frame, canvas, edge);
  listenForGestures(guest, frame, canvas);
  watchSight(guest, host);
}
