import { Pattern } from "@farlife/engine";
import { counted, shortNumber } from "../../../common/numbers.ts";

const MOST_DEPTH = 4;
const MOST_ITEMS = 100;
const LINE_WIDTH = 60;

export function captionOf({ bounds, population }: Pattern): string {
  if (!bounds) return "no cells";
  const [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map((it) =>
    shortNumber(it),
  );
  return `${counted(population, "cell")}, ${width}×${height} at (${x}, ${y})`;
}

function bracket<Item>(
  open: string,
  items: Iterable<Item>,
  close: string,
  show: (item: Item) => string,
): string {
  const parts: string[] = [];
  for (const item of items) {
    const isTooMany = parts.length === MOST_ITEMS;
    parts.push(isTooMany ? "…" : show(item));
    if (isTooMany) break;
  }
  const line = parts.join(", ");
  if (line.length <= LINE_WIDTH || parts.every((part) => part.length < 10)) return `${open}${line}${close}`;
  return `${open}\n${parts.join(",\n").replace(/^/gm, "  ")}\n${close}`;
}

/** Any value as text, much as a console shows it. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Pattern) return `Pattern of ${captionOf(value)}`;
  if (value instanceof Promise) return "a promise (is an await missing?)";
  if (value instanceof Error || value instanceof Date || value instanceof RegExp) return String(value);
  if (depth === MOST_DEPTH) return "…";
  const inner = (item: unknown): string => describe(item, depth + 1);
  if (value instanceof Map)
    return bracket("{", value, "}", ([key, item]) => `${inner(key)} => ${inner(item)}`);
  if (Symbol.iterator in value) return bracket("[", value as Iterable<unknown>, "]", inner);
  return bracket("{", Object.entries(value), "}", ([key, item]) => `${key}: ${inner(item)}`);
}
