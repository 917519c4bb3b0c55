/** Labels, arrows and captions over the board. They are the marks that a film has, as SVG. */
import {
  annotationMarks,
  captionMarks,
  captionColour,
  fillCodes,
  svgElementsOf,
  type Look,
  type Mark,
  type Rgb,
  type TextFacts,
} from "@farlife/engine";
import { autorun } from "mobx";
import { svgElement } from "../common/drawing.ts";
import type { BoardStore } from "../stores/board.ts";
import type { Director } from "./director.ts";

/** Keeps marks in `layer`, which covers the board. Returns a function that stops it. */
export function showMarks(layer: HTMLElement, marks: () => readonly Mark[], ground: () => Rgb): () => void {
  const svg = layer.appendChild(svgElement("svg"));
  svg.style.cssText = "position:absolute;inset:0;width:100%;height:100%;pointer-events:none";
  return autorun(() => {
    const elements = marks().flatMap((mark) => svgElementsOf(mark, ground()));
    for (const [index, { tag, attributes, text = "" }] of elements.entries()) {
      // Labels move with every frame, and making them anew each time would be slow.
      const old = svg.children[index];
      const isAlike = old?.tagName === tag && old.attributes.length === Object.keys(attributes).length;
      const element = isAlike ? old : svgElement(tag);
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
      if (element.textContent !== text) element.textContent = text;
      if (!isAlike) svg.insertBefore(element, old ?? null);
    }
    while (svg.children.length > elements.length) svg.lastChild!.remove();
  });
}

/** What the codes in a script's words stand for. */
export function factsOf({ info, rule, generation, population, extras }: BoardStore): TextFacts {
  return { ...info, rule, generation, population, elapsed: generation - (extras.script?.start ?? 0n) };
}

function marksOfScript({ viewer: { board, camera }, directions }: Director, look: Look): Mark[] {
  const { annotations = [], colours } = directions;
  const { caption } = board.extras.script ?? {};
  if (annotations.length === 0 && !caption) return [];
  const facts = factsOf(board);
  const filled = caption && { ...caption, text: fillCodes(caption.text, facts) };
  return [
    ...annotationMarks(annotations, camera.view, facts, { colour: look.accent }),
    ...captionMarks(filled, camera.size, colours?.caption ?? captionColour(look), look.dead),
  ];
}

export const showScriptMarks = (director: Director, layer: HTMLElement, look: () => Look): (() => void) =>
  showMarks(
    layer,
    () => marksOfScript(director, look()),
    () => look().dead,
  );
