/** The inside of an element. */
import { autorun, computed, when } from "mobx";
import { clamp } from "../common/camera.ts";
import { nameOfKey } from "../common/key-names.ts";
import type { Target } from "../features/follow/target.ts";
import { commandForKey, type Command } from "../stores/commands.ts";
import { paintCanvas, watchLook } from "./canvas.ts";
import { elementCommands } from "./commands.ts";
import { makeControls, runCommand } from "./controls.ts";
import { make, sheetOf, show } from "./dom.ts";
import type { EmbeddedViewer } from "./embedded-viewer.ts";
import styles from "./frame.css?inline";
import { listenForGestures } from "./gestures.ts";

const SIDE_PIXELS = [80, 4096] as const;
const KEYS =
  "Space plays, the full stop steps, R resets, arrows pan, square brackets zoom, and N follows a ship.";

let sharedSheet: CSSStyleSheet | undefined;

/** The host's own rules for the element outrank these. */
function keepStyled(viewer: EmbeddedViewer, root: ShadowRoot): void {
  const declare = (side: "width" | "height"): string => {
    const pixels = viewer.directions[side];
    const length = viewer.directions.lengths?.[side] ?? (pixels && `${clamp(pixels, ...SIDE_PIXELS)}px`);
    return length ? `${side}:${length};` : "";
  };
  const size = computed(() => declare("width") + declare("height"));
  const update = (): void => {
    sharedSheet ??= sheetOf(styles);
    root.adoptedStyleSheets = [sharedSheet, sheetOf(`:host{${size.get()}}`)];
  };
  viewer.own(autorun(update));
}

function watchSight(viewer: EmbeddedViewer, host: Element): void {
  let isOnScreen = false;
  const update = (): void => void (viewer.isSeen = isOnScreen && !document.hidden);
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)!.isIntersecting;
    update();
  });
  observer.observe(host);
  document.addEventListener("visibilitychange", update);
  viewer.own(
    () => observer.disconnect(),
    () => document.removeEventListener("visibilitychange", update),
  );
}

function listenForKeys(viewer: EmbeddedViewer, frame: HTMLElement, commands: readonly Command[]): void {
  frame.onkeydown = (event) => {
    const key = nameOfKey(event);
    const isForControl = (event.target as Element).matches(
      key === "Space" || key === "Enter" ? "select, textarea, button" : "select, textarea",
    );
    const command = commandForKey(commands, key);
    if (isForControl || !command) return;
    event.preventDefault();
    event.stopPropagation();
    runCommand(viewer, command);
  };
}

/** A signal with no velocity is in a reaction, and its label says where it is rather than what. */
const captionOf = ({ label, ship, velocity }: Target): string =>
  `Following ${ship && !velocity ? "the signal " : ""}${label}`;

/** All the words that lie over the board. */
function makeMessages(viewer: EmbeddedViewer): HTMLElement[] {
  const loading = make("div", { class: "loading" });
  const following = make("div", { class: "following", role: "status" });
  const note = make("div", { class: "note", role: "status" });
  const toCopy = make("textarea", { readonly: "", "aria-label": "Text to copy" });
  const fault = make("div", { class: "fault", role: "alert" });
  note.onclick = () => viewer.tell(null);
  toCopy.onblur = () => (viewer.textToCopy = null);
  viewer.own(
    autorun(() => {
      const { followed, directions, isOpen } = viewer;
      show(loading, isOpen || viewer.fault ? null : "Loading…");
      show(following, followed && !directions.noControls ? captionOf(followed) : null);
      show(note, viewer.note);
      show(fault, viewer.fault);
    }),
    autorun(() => {
      show(toCopy, viewer.textToCopy);
      if (!viewer.textToCopy) return;
      toCopy.focus();
      toCopy.select();
    }),
  );
  return [loading, following, note, toCopy, fault];
}

export function mountFrame(viewer: EmbeddedViewer, root: ShadowRoot): void {
  const commands = elementCommands(viewer, root.host as HTMLElement);
  const canvas = make("canvas", { tabindex: "0", role: "application", "aria-description": KEYS, width: "0" });
  const edge = make("div", { class: "edge", hidden: "" });
  const labels = make("div", { class: "labels" });
  const { zooms, bar } = makeControls(viewer, commands);
  const stage = make("div", { class: "stage" }, canvas, edge, labels, zooms, ...makeMessages(viewer));
  const frame = make("div", { class: "frame", part: "frame" }, stage, bar);

  root.replaceChildren(frame);
  keepStyled(viewer, root);
  const look = watchLook(viewer);
  viewer.own(
    () => frame.remove(),
    autorun(() => {
      canvas.ariaLabel = viewer.board.info.name ?? "Life pattern";
    }),
    when(
      () => viewer.isOpen && viewer.directions.colourBy !== undefined,
      () => viewer.attempt(async () => (await import("./colours.ts")).showColours(viewer, stage, look)),
    ),
    when(
      () => Boolean(viewer.followed?.ship),
      () => viewer.attempt(async () => (await import("./route.ts")).showRouteIn(viewer, labels)),
    ),
    when(
      () => viewer.directions.annotations !== undefined,
      async () => viewer.own((await import("./script.ts")).showScriptMarks(viewer.director, labels, look)),
    ),
  );
  paintCanvas(viewer, frame, canvas, edge, look);
  listenForKeys(viewer, frame, commands);
  listenForGestures(viewer, frame, canvas);
  watchSight(viewer, root.host);
}
