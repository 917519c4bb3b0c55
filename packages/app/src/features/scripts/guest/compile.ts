/** Turns a script's text into a function whose failures can be traced to a line. Every line keeps its number. */
import { parse, type ImportDeclaration, type Node } from "acorn";
import { simple as walk } from "acorn-walk";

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
  awaits(line: number, value: unknown): Promise<unknown>;
  throws(line: number, value: unknown): unknown;
}

interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const lineOf = (node: Node): number => node.loc!.start.line;

function parseScript(source: string): Node {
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
  const newlines = source.slice(node.start, node.end).replace(/./g, "");
  return { start: node.start, end: node.end, text: constants.join("") + newlines };
}

/** The text of an async function that takes the hooks. */
export function compile(source: string, library: object): string {
  const replacements: Replacement[] = [];
  const passThrough = (hook: "awaits" | "throws", node: Node, { start, end }: Node): void => {
    replacements.push({ start, end: start, text: ` $farlife.${hook}(${lineOf(node)}, (` });
    replacements.push({ start: end, end, text: "))" });
  };
  const refuseExport = (node: Node): never => {
    throw new SourceError("A script cannot export", lineOf(node));
  };
  walk(parseScript(source), {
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
  return `async ($farlife) => { "use strict"; ${body}${source.slice(copied)}\n}`;
}
