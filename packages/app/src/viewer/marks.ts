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
import type { Director } from "./director.ts";

const SVG = "http://www.w3.org/2000/svg";

/** Keeps marks in `layer`, which covers the board. Returns a function that stops it. */
export function showMarks(layer: HTMLElement, marks: () => readonly Mark[], ground: () => Rgb): () => void {
  const svg = layer.appendChild(document.createElementNS(SVG, "svg"));
  svg.style.cssText = "position:absolute;inset:0;width:100%;height:100%;pointer-events:none";
  return autorun(() => {
    const elements = marks().flatMap((mark) => svgElementsOf(mark, ground()));
    svg.replaceChildren(
      ...elements.map(({ tag, attributes, text = "" }) => {
        const element = document.createElementNS(SVG, tag);
        for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
        element.textContent = text;
        return element;
      }),
    );
  });
}

function marksOfScript({ viewer: { board, camera }, directions }: Director, look: Look): Mark[] {
  const { annotations = [], colours } = directions;
  const { caption } = board.extras.script ?? {};
  if (annotations.length === 0 && !caption) return [];
  const { info, rule, generation, population } = board;
  const facts: TextFacts = {
    ...info,
    rule,
    generation,
    population,
    elapsed: generation - (board.extras.script?.start ?? 0n),
  };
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
