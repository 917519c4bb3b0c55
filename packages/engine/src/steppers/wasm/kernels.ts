/** Makes instances of the WebAssembly kernels, each with a memory of its own and the code for one rule. */
import { FarlifeError } from "../../base/errors.ts";
import { LIFE } from "../../rule/life.ts";
import type { Rule } from "../../rule/rule.ts";
import { moduleOf, type KernelBytes } from "./compile.ts";

const PAGE_BYTES = 65_536;
/** A kernel's addresses are 32 bits. This leaves room for its scratch space. */
export const MAX_ARENA_BYTES = 4000 * 2 ** 20;
/** What a kernel keeps apart from its arena, at most. Pages that are never touched cost nothing. */
const SCRATCH_PAGES = 208;
const REMEMBERED_RULES = 32;

let compiler: typeof import("./rule-module.ts") | undefined;

/** A board that is advanced in small steps compares the same two tables each time. */
const lastEqual = new WeakMap<Uint8Array, Uint8Array>();

export function sameTable(a: Pick<Rule, "table">, b: Pick<Rule, "table">): boolean {
  if (a.table === b.table || lastEqual.get(a.table) === b.table) return true;
  const isSame = a.table.every((outcome, block) => outcome === b.table[block]);
  if (isSame) lastEqual.set(a.table, b.table);
  return isSame;
}

/** Whether `kernelParts` must wait for `compilerFor` under a rule. Life needs no compiler. */
export const lacksCompiler = (rule: Rule): boolean =>
  !(compiler || rule.family.kind === "table" || rule.family.kind === "larger" || sameTable(rule, LIFE));

export async function compilerFor(rule: Rule): Promise<void> {
  if (lacksCompiler(rule)) compiler = await import("./rule-module.ts");
}

/** Keeps what `make` gave for the last few rules. */
export function remembering<Made>(make: (rule: Rule, isShared: boolean) => Made): typeof make {
  const remembered = new Map<string, Made>();
  return (rule, isShared) => {
    const key = `${isShared} ${rule.table.join("")}`;
    if (!remembered.has(key)) {
      if (remembered.size === REMEMBERED_RULES) remembered.clear();
      remembered.set(key, make(rule, isShared));
    }
    return remembered.get(key)!;
  };
}

const ruleModuleFor = remembering(
  (rule, isShared) => new WebAssembly.Module(compiler!.emitRuleModule(rule, isShared)),
);

/** All that an instance is made from. With shared memory, it can be posted to another thread. */
export interface KernelParts {
  readonly module: WebAssembly.Module;
  /** Null for Life, which is built in. */
  readonly ruleModule: WebAssembly.Module | null;
  readonly memory: WebAssembly.Memory;
}

/** Some systems, iOS among them, refuse a large maximum. A kernel takes a smaller one as its ceiling. */
function reserveMemory(maximum: number, shared: boolean): WebAssembly.Memory {
  for (; maximum > SCRATCH_PAGES; maximum >>= 1) {
    try {
      return new WebAssembly.Memory({ initial: 1, maximum, shared });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  throw new FarlifeError(
    "unsupported",
    "the system refused memory for WebAssembly, which reserves 10 GiB of addresses at a time: " +
      "close other boards, raise `ulimit -v`, or set NODE_OPTIONS=--disable-wasm-trap-handler",
  );
}

/** False if the memory cannot be made to reach `end`. */
export function growTo(memory: WebAssembly.Memory, end: number): boolean {
  const missing = Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES);
  if (missing <= 0) return true;
  // Growing is slow, and pages that are never touched cost nothing.
  for (const pages of [Math.max(missing, 16), missing]) {
    try {
      memory.grow(pages);
      return true;
    } catch {}
  }
  return false;
}

/** Parts with a fresh memory, enough for an arena of `maxBytes`. */
export function kernelParts(kernel: KernelBytes, rule: Rule, maxBytes: number): KernelParts {
  const shared = kernel.isShared;
  const maximum = Math.ceil(Math.min(maxBytes, MAX_ARENA_BYTES) / PAGE_BYTES) + SCRATCH_PAGES;
  const module = moduleOf(kernel);
  const memory = reserveMemory(maximum, shared);
  return { module, ruleModule: sameTable(rule, LIFE) ? null : ruleModuleFor(rule, shared), memory };
}

export function instantiate<Exports>(
  { module, ruleModule, memory }: KernelParts,
  onEdgeCell: (x: number, y: number) => void = () => {},
): Exports {
  const env = { memory };
  const stepByRule = ruleModule ? new WebAssembly.Instance(ruleModule, { env }).exports.stepByRule : () => {};
  const { exports } = new WebAssembly.Instance(module, { env, host: { stepByRule, onEdgeCell } });
  (exports.setRunsLife as ((value: boolean) => void) | undefined)?.(ruleModule === null);
  return exports as Exports;
}
