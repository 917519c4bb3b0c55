/** Turns a script's text into a function whose failures can be traced to a line. Every line keeps its number. */
import { parse, type ImportDeclaration, type Node, type Program } from "acorn";
import { full as walkAll, simple as walk } from "acorn-walk";
import type { MemoryGuard } from "./memory-guard.ts";

/** A mistake in a script that is found before it runs. */
export class SourceError extends SyntaxError {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** The compiled script has these as `$farlife`. A stack has no line for what is awaited or is not an Error. */
export interface Hooks {
  readonly library: object;
  guardFor(loops: number): MemoryGuard;
  awaits(line: number, value: unknown): Promise<unknown>;
  throws(line: number, value: unknown): unknown;
}

interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const lineOf = (node: Node): number => node.loc!.start.line;

function parseScript(source: string): Program {
  try {
    return parse(source, {
      ecmaVersion: "latest",
      sourceType: "module",
      allowReturnOutsideFunction: true,
      allowHashBang: false,
      preserveParens: true,
      locations: true,
    });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number } };
    throw new SourceError(message.replace(/ \(\d+:\d+\)$/, ""), loc.line);
  }
}

/** So that a program for the library runs here as it is. */
function importAsConstants(node: ImportDeclaration, source: string, library: object): Replacement {
  if (node.source.value !== "farlife")
    throw new SourceError('A script can import only "farlife"', lineOf(node));
  const constants = node.specifiers.map((specifier) => {
    const { name: local } = specifier.local;
    if (specifier.type !== "ImportSpecifier") return `const ${local} = $farlife.library;`;
    const { imported } = specifier;
    const name = imported.type === "Identifier" ? imported.name : String(imported.value);
    if (!(name in library)) throw new SourceError(`"farlife" has no ${name}`, lineOf(specifier));
    return `const ${local} = $farlife.library.${name};`;
  });
  const blank = source.slice(node.start, node.end).replace(/./g, " ");
  return { start: node.start, end: node.end, text: constants.join("") + blank };
}

/** Code that hands the guard each variable that the nodes name. Some may not exist yet where it runs. */
function holding(nodes: readonly Node[]): string {
  const names = new Set<string>();
  for (const node of nodes) walkAll(node, (part) => part.type === "Identifier" && names.add(part.name));
  names.delete("arguments");
  return [...names].map((name) => `try { $guard.held.push(${name}); } catch {}`).join("");
}

/** Code for the top of a loop's body, which now and then weighs the loop's variables and those of the top level. */
const loopCheck = (loop: Node, index: number): string =>
  `if (--$guard.turnsLeft[${index}] < 0 && $guard.isDue(${index})) { ${holding([loop])} $holdTop(); $guard.weighHeld(); }`;

function rewrite(source: string, library: object): string {
  const replacements: Replacement[] = [];
  const passThrough = (hook: "awaits" | "throws", node: Node, { start, end }: Node): void => {
    replacements.push({ start, end: start, text: ` $farlife.${hook}(${lineOf(node)}, (` });
    replacements.push({ start: end, end, text: "))" });
  };
  const refuseExport = (node: Node): never => {
    throw new SourceError("A script cannot export", lineOf(node));
  };
  let loops = 0;
  const guardLoop = (loop: Node & { body: Node }): void => {
    const { start, end } = loop.body;
    replacements.push({ start, end: start, text: `{ ${loopCheck(loop, loops++)} ` });
    replacements.push({ start: end, end, text: "}" });
  };
  const program = parseScript(source);
  // Inner nodes are visited first, so where two end at one place the inner is closed first.
  walk(program, {
    ForStatement: guardLoop,
    ForInStatement: guardLoop,
    ForOfStatement: guardLoop,
    WhileStatement: guardLoop,
    DoWhileStatement: guardLoop,
    AwaitExpression: (node) => passThrough("awaits", node, node.argument),
    ThrowStatement: (node) => passThrough("throws", node, node.argument),
    ImportDeclaration: (node) => replacements.push(importAsConstants(node, source, library)),
    ExportAllDeclaration: refuseExport,
    ExportDefaultDeclaration: refuseExport,
    ExportNamedDeclaration: refuseExport,
  });
  let body = "";
  let copied = 0;
  for (const { start, end, text } of replacements.sort((a, b) => a.start - b.start)) {
    body += source.slice(copied, start) + text;
    copied = end;
  }
  const declarations = program.body.filter(({ type }) => type === "VariableDeclaration");
  const opening = `const $guard = $farlife.guardFor(${loops}); const $holdTop = () => { ${holding(declarations)} };`;
  return `async ($farlife) => { "use strict"; ${opening} ${body}${source.slice(copied)}\n}`;
}

/** The text of an async function that takes the hooks. */
export function compile(source: string, library: object): string {
  try {
    return rewrite(source, library);
  } catch (error) {
    // The walk recurses, so a chain of thousands of operators overflows the stack.
    throw error instanceof RangeError ? new SourceError("The script is nested too deeply", 1) : error;
  }
}
