/** The route so far and its forks, over the board. The page and the element share it, so it styles itself. */
import { maxBig, type Position } from "@farlife/engine";
import { autorun } from "mobx";
import { cellsIn, screenPointOf, type ScreenPoint, type View } from "../../common/camera.ts";
import { svgElement } from "../../common/drawing.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { followed } from "./followed.ts";
import { keepLatest } from "./latest.ts";
import type { ForkMark } from "./target.ts";

type RouteStores = Pick<Viewer, "board" | "camera" | "worker">;

const COVER = "position:absolute;inset:0;width:100%;height:100%;overflow:hidden;pointer-events:none";
const LINE =
  "fill:none;stroke:var(--accent);stroke-width:2;stroke-linejoin:round;stroke-linecap:round;opacity:.5";
const BUTTON =
  "position:absolute;left:-14px;top:-14px;width:28px;height:28px;padding:0;border:1.5px solid var(--accent);" +
  "border-radius:50%;background:var(--surface);color:var(--accent);cursor:pointer;pointer-events:auto";
/** A fork's button stands at least this many pixels from the route. */
const LEAST_STUB = 34;
/** Screen positions are exact out to here. */
const FAR_PIXELS = 2 ** 16;

const absolute = (value: bigint): bigint => (value < 0n ? -value : value);
const gapBetween = (a: Position, b: Position): bigint => maxBig(absolute(a.x - b.x), absolute(a.y - b.y));

const spell = ({ x, y }: ScreenPoint): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The end of a line, brought in along it if it is very far from the other end. */
function shortened(end: Position, other: Position, most: bigint): Position {
  const length = gapBetween(end, other);
  if (length <= most) return end;
  const x = other.x + ((end.x - other.x) * most) / length;
  const y = other.y + ((end.y - other.y) * most) / length;
  return { ...other, x, y };
}

function pathOf(line: readonly Position[], view: View): string {
  const far = cellsIn(view.camera, FAR_PIXELS);
  const isNear = line.map((point) => gapBetween(point, view.camera) <= far);
  let path = "";
  for (const [i, point] of line.entries()) {
    const before = line[i - 1];
    if (isNear[i] && before && !isNear[i - 1])
      path += `M${spell(screenPointOf(view, shortened(before, point, 2n * far)))}`;
    if (isNear[i]) path += `${before ? "L" : "M"}${spell(screenPointOf(view, point))}`;
    else if (isNear[i - 1]) path += `L${spell(screenPointOf(view, shortened(point, before, 2n * far)))}`;
  }
  return path;
}

/** Where a fork leaves the route, where its button stands, and the way that it points. */
function stubOf({ from, to }: ForkMark, view: View): { start: ScreenPoint; end: ScreenPoint; angle: number } {
  const start = screenPointOf(view, from);
  const { x, y } = screenPointOf(view, to);
  const angle = Math.atan2(y - start.y, x - start.x);
  const length = Math.max(LEAST_STUB, Math.hypot(x - start.x, y - start.y));
  return {
    start,
    end: { x: start.x + Math.cos(angle) * length, y: start.y + Math.sin(angle) * length },
    angle,
  };
}

function makeForkButton(take: (key: string) => void): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  const arrow = svgElement(
    "svg",
    { viewBox: "0 0 24 24" },
    svgElement("path", { d: "M6 12h12m-5-5 5 5-5 5" }),
  );
  arrow.style.cssText = "display:block;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round";
  button.append(arrow);
  button.dataset.testid = "fork";
  button.style.cssText = BUTTON;
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = () => take(button.value);
  return button;
}

/** Keeps the route in `layer`. Returns a function that stops it. */
export function showRoute(stores: RouteStores, layer: HTMLElement, take: (key: string) => void): () => void {
  const { camera, worker } = stores;

  const report = keepLatest(
    () => followed(stores)?.routeVersion,
    () => worker.follow.route(),
  );
  const trunk = svgElement("path");
  const stubs = svgElement("path");
  const svg = layer.appendChild(svgElement("svg", {}, trunk, stubs));
  const buttons: HTMLButtonElement[] = [];
  layer.style.cssText = COVER;
  svg.style.cssText = COVER;
  svg.ariaHidden = "true";
  trunk.dataset.testid = "route";
  trunk.style.cssText = LINE;
  stubs.style.cssText = `${LINE};stroke-dasharray:2 5`;

  const stopDrawing = autorun(() => {
    const target = followed(stores);
    const latest = report.get();
    const { view } = camera;
    const isCurrent = target?.routeVersion && latest?.id === target.id;
    const lines: Position[][] = isCurrent
      ? latest.lines.map((line) => line.filter(({ generation }) => generation <= target.generation))
      : [];
    if (lines.at(-1)?.length) lines.at(-1)!.push(target!.position);
    trunk.setAttribute("d", lines.map((line) => pathOf(line, view)).join(""));

    const forks = isCurrent ? latest.forks.filter(({ generation }) => generation <= target.generation) : [];
    const placed = forks.map((fork) => ({ fork, ...stubOf(fork, view) }));
    stubs.setAttribute("d", placed.map(({ start, end }) => `M${spell(start)}L${spell(end)}`).join(""));
    for (const button of buttons.splice(placed.length)) button.remove();
    for (const [i, { fork, end, angle }] of placed.entries()) {
      buttons[i] ??= layer.appendChild(makeForkButton(take));
      buttons[i].value = fork.key;
      buttons[i].title = `Take this branch: ${fork.label}`;
      buttons[i].ariaLabel = buttons[i].title;
      buttons[i].style.transform = `translate(${end.x}px,${end.y}px) rotate(${angle}rad)`;
    }
  });
  return () => {
    stopDrawing();
    report.dispose();
    layer.replaceChildren();
  };
}
