/** Reads a @TREE section, which is a decision diagram already: a node a line, children first and the root last. */
import { quote } from "../../base/text.ts";
import { DiagramBuilder, WITH_CORNERS, WITHOUT_CORNERS, type Diagram } from "./diagram.ts";
import { lineError, linesOf, type Section } from "./sections.ts";

export function readTree(section: Section, states: number): Diagram {
  const builder = new DiagramBuilder();
  const header = new Map<string, number>();
  const nodes: number[] = [];
  const depths: number[] = [];
  let lastLine = section.line;
  for (const [text, line] of linesOf(section)) {
    lastLine = line;
    const [, key, value] = /^num_(states|neighbou?rs|nodes)\s*=\s*(\d{1,15})$/i.exec(text) ?? [];
    if (key) {
      header.set(key.toLowerCase().replace("ou", "o"), Number(value));
      continue;
    }
    if (/[^\d\s]/.test(text)) throw lineError(line, `a node is a line of numbers, not ${quote(text)}`);
    if (/\d{16}/.test(text)) throw lineError(line, "a number in it is too large");
    if (header.size < 3)
      throw lineError(line, "num_states, num_neighbors and num_nodes must come before the nodes");
    const [depth, ...children] = text.split(/\s+/).map(Number);
    if (children.length !== states)
      throw lineError(line, `a node is a depth and ${states} numbers, not ${children.length}`);
    const row = children.map((child) => {
      if (depth === 1 && child >= states)
        throw lineError(line, `state ${child} is past the last, ${states - 1}`);
      if (depth !== 1 && depths[child] !== depth - 1)
        throw lineError(line, `${child} is not an earlier node of depth ${depth - 1}`);
      return depth === 1 ? child : nodes[child];
    });
    nodes.push(builder.add(row));
    depths.push(depth);
  }
  const neighbours = header.get("neighbors");
  if (neighbours !== 4 && neighbours !== 8) throw lineError(section.line, "num_neighbors must be 4 or 8");
  if (!header.has("nodes")) throw lineError(section.line, "num_nodes is missing");
  if (nodes.length !== header.get("nodes"))
    throw lineError(
      lastLine,
      `the tree ends after ${nodes.length} nodes, but num_nodes is ${header.get("nodes")}`,
    );
  if (depths.at(-1) !== neighbours + 1)
    throw lineError(lastLine, `the last node is the root, and must be of depth ${neighbours + 1}`);
  const root = builder.add(Array<number>(states).fill(nodes.at(-1)!));
  return builder.finish(root, neighbours === 8 ? WITH_CORNERS : WITHOUT_CORNERS);
}
