/**
 * Catagolue's names for objects, such as `xq4_153`. After the prefix, each of `0`-`9` and `a`-`v` is a column
 * of five cells, lowest bit on top; `w`, `x` and `y` skip empty columns, and `z` starts the next five rows. Under a
 * many-state rule a cell is a number, and each of its bits has a layer of its own, after a `_`.
 */
import { FarlifeError } from "../../base/errors.ts";
import { Pattern } from "../../pattern/pattern.ts";
import { RunCollector } from "../../pattern/run-collector.ts";
import type { Rule } from "../../rule/rule.ts";
import { quote } from "../../base/text.ts";

const STRIP_HEIGHT = 5;
/** `y` skips four columns plus a base-36 digit. */
const SHORTEST_Y_GAP = 4;
const LONGEST_Y_GAP = SHORTEST_Y_GAP + 35;

/** The cells of a code, with the corner of its first strip at (0, 0). */
export function decodeApgcode(code: string): Pattern {
  const [, prefix, columns] = /^(x[spq]\d+)_([\da-z]+)$/.exec(code) ?? [];
  if (!prefix) {
    const cause = /^(yl|zz|ov)/.test(code) ? "names a kind of object but holds no cells" : "is not valid";
    throw new FarlifeError("input", `the apgcode ${quote(code)} ${cause}`);
  }
  const cells = new RunCollector();
  for (let at = 0, x = 0, top = 0; at < columns.length; at++) {
    const symbol = columns[at];
    if (symbol === "z") {
      x = 0;
      top += STRIP_HEIGHT;
    } else if (symbol === "w" || symbol === "x") x += symbol === "w" ? 2 : 3;
    else if (symbol === "y") {
      if (++at === columns.length)
        throw new FarlifeError("input", `the apgcode ${quote(code)} is cut short after "y"`);
      x += SHORTEST_Y_GAP + parseInt(columns[at], 36);
    } else {
      for (let bits = parseInt(symbol, 32), y = top; bits !== 0; bits >>= 1, y++)
        if (bits & 1) cells.addRun(x, y);
      x++;
    }
  }
  return Pattern.fromTree(cells.finish());
}

/** Catagolue's number for a state. A dying cell has bit 1 set, and above it the generations that it has left. */
export function layersOfState(state: number, { family, states }: Rule): number {
  const isDying = state > 1 && (family.kind === "generations" || family.kind === "larger");
  return isDying ? 4 * (states - state) - 2 : state;
}

/** The cells of a code that has several layers, whose meaning depends on the rule. */
export function decodeLayers(code: string, rule: Rule): Pattern {
  const [prefix, ...spelt] = code.split("_");
  const layers = spelt.map((columns) => decodeApgcode(`${prefix}_${columns}`));
  let groups = [{ number: 0, cells: layers.reduce((all, layer) => all.union(layer)) }];
  for (const [bit, layer] of layers.entries()) {
    groups = groups.flatMap(({ number, cells }) => {
      const outside = cells.subtract(layer);
      const halves = [
        { number, cells: outside },
        { number: number | (1 << bit), cells: cells.subtract(outside) },
      ];
      return halves.filter((half) => half.cells.population > 0n);
    });
  }
  const numbers = Array.from({ length: rule.states }, (_, state) => layersOfState(state, rule));
  return groups.reduce((all, { number, cells }) => {
    const state = numbers.indexOf(number);
    if (state < 0)
      throw new FarlifeError(
        "input",
        `the apgcode ${quote(code)} has states that ${rule.text} lacks; give its rule`,
      );
    return all.union(cells.mapStates(() => state));
  }, Pattern.empty);
}

function spellGap(length: number): string {
  const rest = length % LONGEST_Y_GAP;
  const last = rest < SHORTEST_Y_GAP ? ["", "0", "w", "x"][rest] : `y${(rest - SHORTEST_Y_GAP).toString(36)}`;
  return "yz".repeat(Math.floor(length / LONGEST_Y_GAP)) + last;
}

function spellColumns(columns: Uint8Array, width: number): string {
  let text = "";
  for (let start = 0; start < columns.length; start += width) {
    if (start > 0) text += "z";
    for (let at = start, gap = 0; at < start + width; at++, gap++) {
      if (columns[at] === 0) continue;
      text += (gap > 0 ? spellGap(gap) : "") + columns[at].toString(32);
      gap = -1;
    }
  }
  return text.replace(/z+$/, "") || "0";
}

/**
 * What follows the prefix, for cells as they stand. Each is x, y and its number from `layersOfState`, and there is at
 * least one. The cost follows the area of their box, which the caller bounds.
 */
export function spellShape(cells: readonly number[]): string {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let i = 0; i < cells.length; i += 3) {
    left = Math.min(left, cells[i]);
    right = Math.max(right, cells[i]);
    top = Math.min(top, cells[i + 1]);
    bottom = Math.max(bottom, cells[i + 1]);
  }
  const width = right - left + 1;
  const layers: Uint8Array[] = [];
  for (let i = 0; i < cells.length; i += 3) {
    const y = cells[i + 1] - top;
    for (let bits = cells[i + 2], layer = 0; bits > 0; bits >>= 1, layer++) {
      layers[layer] ??= new Uint8Array(width * Math.ceil((bottom - top + 1) / STRIP_HEIGHT));
      layers[layer][Math.floor(y / STRIP_HEIGHT) * width + cells[i] - left] |=
        (bits & 1) << (y % STRIP_HEIGHT);
    }
  }
  return layers.map((columns) => spellColumns(columns, width)).join("_");
}
