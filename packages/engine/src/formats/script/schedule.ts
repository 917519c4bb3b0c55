/** What a scene's script does to its cells, by generation. */
import { joinBoxes, type Box } from "../../base/box.ts";
import { FarlifeError } from "../../base/errors.ts";
import { minBig } from "../../base/numbers.ts";
import { quote } from "../../base/text.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Rule } from "../../rule/rule.ts";
import type { PatternInfo } from "../../scene/scene.ts";
import { repeatsBy } from "./move-pastes.ts";
import { OR, readPastes, type Paste, type Repeat } from "./pastes.ts";
import { pasteOnto, PieceMaker, type Piece } from "./pieces.ts";

export const NO_KILLING =
  "the script's KILLGLIDERS removes escaping gliders, which Farlife cannot do; " +
  "take it out of the comments to run the pattern";

/** One change to the board: `change` gives what its cells in `area` become. */
export interface Stamp {
  readonly area: Box;
  readonly change: (cells: Pattern) => Pattern;
}

export class Schedule {
  readonly #rule: Rule;
  readonly #pastes: readonly Paste[];
  readonly #pieces: PieceMaker;
  /** Why the pattern cannot run at all, if it cannot. */
  readonly #refusal: FarlifeError | undefined;
  /** The listed times in order, and for each the pastes that list it, by index. */
  readonly #times: bigint[];
  readonly #listed = new Map<bigint, number[]>();
  readonly #repeated: { index: number; repeat: Repeat }[] = [];

  constructor(info: PatternInfo | undefined, rule: Rule) {
    let pastes: readonly Paste[] = [];
    try {
      const script = readPastes(info?.comments?.join("\n") ?? "");
      pastes = script.pastes;
      if (script.commands.some(({ name }) => name === "KILLGLIDERS"))
        throw new FarlifeError("unsupported", NO_KILLING);
    } catch (error) {
      if (!(error instanceof FarlifeError)) throw error;
      this.#refusal = error;
    }
    this.#rule = rule;
    this.#pastes = pastes;
    this.#pieces = new PieceMaker(rule);
    for (const [index, { times }] of pastes.entries()) {
      if ("period" in times) this.#repeated.push({ index, repeat: times });
      else
        for (const time of times) {
          if (!this.#listed.has(time)) this.#listed.set(time, []);
          this.#listed.get(time)!.push(index);
        }
    }
    this.#times = [...this.#listed.keys()].sort((a, b) => (a < b ? -1 : 1));
  }

  /** The first generation after this one at which the script may change cells, if there is one. */
  nextAfter(generation: bigint): bigint | null {
    if (this.#refusal) return generation + 1n;
    let low = 0;
    for (let high = this.#times.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.#times[middle] <= generation) low = middle + 1;
      else high = middle;
    }
    let next: bigint | null = this.#times[low] ?? null;
    for (const { repeat } of this.#repeated) {
      const time = repeat.first + repeatsBy(repeat, generation) * repeat.period;
      if (repeat.last === null || time <= repeat.last) next = minBig(next ?? time, time);
    }
    return next;
  }

  /** As `pastesAt`, for a board that is running. It refuses, by the command's name, whatever cannot be followed. */
  changesAt(generation: bigint): Stamp[] {
    if (this.#refusal) throw this.#refusal;
    return this.pastesAt(generation);
  }

  /** In the script's order. Pastes that only add cells are joined, since each stamp has its cost. */
  pastesAt(generation: bigint): Stamp[] {
    const due = (this.#listed.get(generation) ?? []).map((index) => ({ index, dx: 0n, dy: 0n }));
    for (const { index, repeat } of this.#repeated) {
      const earlier = repeatsBy(repeat, generation - 1n);
      const isDue =
        repeat.first + earlier * repeat.period === generation && generation <= (repeat.last ?? generation);
      if (isDue) due.push({ index, dx: earlier * repeat.dx, dy: earlier * repeat.dy });
    }
    const steps: { cells: Pattern; area: Box; mode: number }[] = [];
    for (const { index, dx, dy } of due.sort((a, b) => a.index - b.index)) {
      const { mode } = this.#pastes[index];
      const { cells, area } = this.#pieceOf(this.#pastes[index], dx, dy);
      if (!area) continue;
      const last = steps.at(-1);
      const isJoined = last?.mode === OR && mode === OR && cells.planes.length === 0;
      if (isJoined)
        steps[steps.length - 1] = { cells: last.cells.union(cells), area: joinBoxes(last.area, area), mode };
      else steps.push({ cells, area, mode });
    }
    return steps.map((step) => ({
      area: step.area,
      change: (cells) => pasteOnto(cells, step, step.mode, this.#rule),
    }));
  }

  #pieceOf(paste: Paste, dx: bigint, dy: bigint): Piece {
    try {
      return this.#pieces.pieceOf(paste, dx, dy);
    } catch (error) {
      if (error instanceof FarlifeError)
        error.message = `the script's PASTE ${quote(paste.words.join(" "))} cannot be followed: ${error.message}`;
      throw error;
    }
  }
}
