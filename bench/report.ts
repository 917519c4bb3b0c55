/** The report is Markdown, so that its tables can go into docs/performance.md as they are. */

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printTableHead(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map((_, index) => (index === 0 ? "---" : "--:")));
}

const skipped: string[] = [];

export function skip(what: string, missing: string): void {
  skipped.push(`Skipped ${what}: ${missing} was not found.`);
}

export function printSkipped(): void {
  if (skipped.length > 0) console.log(`\n${[...new Set(skipped)].join("\n")}`);
}

const orDash = (value: number, text: string): string => (Number.isNaN(value) ? "-" : text);

export const count = (value: number | bigint): string => value.toLocaleString("en");
export const generations = (value: number): string =>
  value > 2 ** 15 ? `2^${Math.log2(value)}` : count(value);
export const ms = (value: number): string =>
  orDash(value, `${value < 20 ? value.toFixed(1) : count(Math.round(value))} ms`);
export const mib = (value: number): string => orDash(value, `${Math.round(value)} MiB`);
export const times = (value: number): string => orDash(value, `${value.toFixed(value < 2 ? 2 : 1)}x`);
