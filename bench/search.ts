/**
 * Soups a second, against apgluxe and against our own speed in Life. APGLUXE_OFFLINE names a build of
 * AlephAlpha/apgluxe_offline for Life, and APGLUXE_OFFLINE_G3 one for g3b3s23. They are not looked for on the PATH,
 * since the usual apgluxe uploads what it finds.
 */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { SearchResult } from "../packages/engine/src/search/result.ts";
import { count, mib, printRow, printTableHead, skip, times } from "./report.ts";
import { alternate, FARLIFE, measured, type Run } from "./runs.ts";

const SEED = "abc";
const SOUPS = 20_000;

/** A run, and its counts as sorted lines. */
type Search = () => Run & { readonly census: string };

function inFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "farlife-bench-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function runOf({ wallMs, peakMiB }: ReturnType<typeof measured>, lines: string[]): ReturnType<Search> {
  return { ms: wallMs, wallMs, peakMiB, population: 0n, census: lines.toSorted().join() };
}

function ours(flags: readonly string[], soups: number, threads = 1): Search {
  const common = ["--seed", SEED, "--soups", String(soups), "--threads", String(threads), "--json"];
  return () => {
    const run = measured([process.execPath, FARLIFE, "search", ...flags, ...common]);
    const { objects } = JSON.parse(run.output) as SearchResult;
    return runOf(
      run,
      objects.map((object) => `${object.apgcode} ${object.count}`),
    );
  };
}

function theirs(program: string): Search {
  return () =>
    inFolder((folder) => {
      const run = measured([resolve(program), "-s", SEED, "-n", String(SOUPS), "-t", "1"], folder);
      const log = readFileSync(join(folder, readdirSync(folder)[0]), "utf8");
      return runOf(run, /@CENSUS TABLE\n(.*?)\n\n/s.exec(log)![1].split("\n"));
    });
}

const rateOf = (soups: number, { wallMs }: Run): number => (soups * 1000) / wallMs;

function compareWithApgluxe(rule: string, variable: string, rounds: number): void {
  const searches = new Map([["Farlife, one thread", ours(["--rule", rule], SOUPS)]]);
  for (const threads of [2, availableParallelism()])
    if (threads > 1) searches.set(`Farlife, ${threads} threads`, ours(["--rule", rule], SOUPS, threads));
  const peer = process.env[variable];
  if (peer) searches.set("apgluxe, one thread", theirs(peer));
  else skip(`the peer of the search in ${rule}`, variable);

  const censuses = new Set<string>();
  const noting = (search: Search) => (): Run => {
    const run = search();
    censuses.add(run.census);
    return run;
  };
  const runs = alternate(rounds, [...searches.values()].map(noting));
  // Under Generations, apgluxe counts a pseudo-object such as the bi-block as one.
  if (censuses.size > 1 && rule === "B3/S23") throw new Error("the searches count differently");

  const title = `Soup search in ${rule}: ${count(SOUPS)} soups, whole process`;
  printTableHead(title, "Searcher", "Soups a second", "Against the first", "Peak memory");
  [...searches.keys()].forEach((name, i) => {
    const rate = rateOf(SOUPS, runs[i]);
    printRow(name, count(Math.round(rate)), times(rate / rateOf(SOUPS, runs[0])), mib(runs[i].peakMiB));
  });
}

/** Life as a rule table. With three states, a cell that has survived is in state 2. */
function lifeAsTable(name: string, states: 2 | 3): string {
  const live = states === 2 ? "{1}" : "{1,2}";
  const any = states === 2 ? "{0,1}" : "{0,1,2}";
  return [
    `@RULE ${name}\n@TABLE\nn_states:${states}\nneighborhood:Moore\nsymmetries:permute`,
    ...[..."abcd"].map((variable) => `var ${variable}=${live}`),
    ...[..."efghijkl"].map((variable) => `var ${variable}=${any}`),
    "0,a,b,c,0,0,0,0,0,1",
    `d,a,b,e,0,0,0,0,0,${states - 1}`,
    "d,e,f,g,h,i,j,k,l,0",
  ].join("\n");
}

function compareOtherRules(rounds: number, folder: string): void {
  writeFileSync(join(folder, "TwoStateLife.rule"), lifeAsTable("TwoStateLife", 2));
  writeFileSync(join(folder, "ThreeStateLife.rule"), lifeAsTable("ThreeStateLife", 3));
  const cases = Object.entries({
    "B3/S23": SOUPS,
    TwoStateLife: SOUPS / 2,
    ThreeStateLife: 1000,
    WireWorld: 2000,
    "B3/S23:T64,64": 3000,
    "B3/S23:T256,256": 3000,
    "B3/S23:K64*,64": 3000,
  });
  const runs = alternate(
    rounds,
    cases.map(([rule, soups]) => ours(["--rule", rule, "--rules", folder], soups)),
  );
  printTableHead(
    "Soup search in rule tables and on bounded boards, one thread",
    "Rule",
    "Soups a second",
    "Against Life",
    "Peak memory",
  );
  cases.forEach(([rule, soups], i) => {
    const rate = rateOf(soups, runs[i]);
    printRow(
      `\`${rule}\``,
      count(Math.round(rate)),
      `1/${(rateOf(SOUPS, runs[0]) / rate).toFixed(1)}`,
      mib(runs[i].peakMiB),
    );
  });
}

export async function measureSearch(rounds: number): Promise<void> {
  compareWithApgluxe("B3/S23", "APGLUXE_OFFLINE", rounds);
  compareWithApgluxe("23/3/3", "APGLUXE_OFFLINE_G3", rounds);
  inFolder((folder) => compareOtherRules(rounds, folder));
}
