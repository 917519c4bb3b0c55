/** Small parts of what the page and the element draw without templates. */

export const cssRgb = (colour: Iterable<number>): string => `rgb(${[...colour].join(" ")})`;

export function svgElement(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
