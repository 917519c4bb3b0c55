/**
 * Searches for a cheap circuit for a rule, by annealing.
 *
 * A move picks a gate, finds the blocks on which the result depends on it, and wires it afresh, with one gate or
 * two, in a way that is the same on those. So the circuit is always right. Gates that nothing uses any more drop out.
 *
 *   g = a AND b                 g matters only where b is 1, and there it equals a.
 *   result = (g XOR c) AND b    So the result can take a in its place, and g goes.
 */
import { growMemoryTo } from "../pages";
import { draft, DRAFT_END } from "./draft";
import {
  addRows,
  AND,
  ANDNOT,
  BEST,
  CELLS,
  combine,
  firstOf,
  FIXED,
  gateAt,
  listed,
  LISTED,
  MOST_GATES,
  OR,
  random,
  secondOf,
  setGate,
  setSeed,
  TRUTH_BYTES,
  truthOf,
  wordOf,
  XOR,
} from "./gates";
import { effort, findMatch, NO_MATCH, resetEffort } from "./match";

export { BEST, WANTED } from "./gates";

const CARE: usize = DRAFT_END;
const INNER_CARE: usize = CARE + TRUTH_BYTES;
const INNER_ON: usize = INNER_CARE + TRUTH_BYTES;
/** The gates in use, but for the fixed ones, each after its inputs. */
const ORDER: usize = INNER_ON + TRUTH_BYTES;
/** For each gate: 0 if it is not in use, and otherwise `OWN` or `SHARED`. */
const USES: usize = ORDER + MOST_GATES * 4;
/** For each gate, where its table is while another's is inverted; or its number in `BEST`. */
const ALIASES: usize = USES + MOST_GATES;
const INVERTED: usize = ALIASES + MOST_GATES * 4;
const END: usize = INVERTED + MOST_GATES * TRUTH_BYTES;

/** Costs, in halves of an instruction. A fixed gate or a cell has to be kept at hand. */
const OWN: u32 = 2;
const SHARED: u32 = 1;
const KEPT: u32 = 1;

/** A move that costs more is taken with this chance, in 1024, for each half of an instruction. */
const WARMTH: u32 = 250;
const DRAFTS: u32 = 4;

let result: u32 = 0;
let ordered: u32 = 0;
let cost: u32 = 0;
export let leastCost: u32 = 0;
let bestLength: u32 = 0;

/** A gate is shared with the cell above or below if it treats the first two rows alike, and does not see the third. */
function isShared(word: u32): bool {
  const low = min(firstOf(word), secondOf(word));
  const high = max(firstOf(word), secondOf(word));
  if (low >= FIXED) return load<u8>(USES + low) === SHARED && load<u8>(USES + high) === SHARED;
  return word >> 20 !== ANDNOT && (low < 3 ? high === low + 3 : low - CELLS < 5 && high === low + 5);
}

function visit(gate: u32): void {
  if (load<u8>(USES + gate) !== 0) return;
  let own = KEPT;
  if (gate >= FIXED) {
    const word = load<u32>(gateAt(gate));
    visit(firstOf(word));
    visit(secondOf(word));
    own = isShared(word) ? SHARED : OWN;
    store<u32>(ordered++ * 4, gate, ORDER);
  }
  store<u8>(USES + gate, own);
  cost += own;
}

/** Finds the gates in use, and their cost. */
function survey(): void {
  for (let at = USES; at < USES + MOST_GATES; at += 16) v128.store(at, i32x4.splat(0));
  ordered = 0;
  cost = 0;
  visit(result);
}

function keepIfBest(): void {
  if (cost >= leastCost) return;
  leastCost = cost;
  for (let gate: u32 = 0; gate < FIXED; gate++) {
    store<u32>(gate * 4, gate, ALIASES);
    store<u32>(gate * 4, load<u32>(gateAt(gate)), BEST);
  }
  bestLength = FIXED;
  for (let index: u32 = 0; index < ordered; index++) {
    const gate = load<u32>(index * 4, ORDER);
    const word = load<u32>(gateAt(gate));
    store<u32>(gate * 4, bestLength, ALIASES);
    const renamed = wordOf(
      word >> 20,
      load<u32>(firstOf(word) * 4, ALIASES),
      load<u32>(secondOf(word) * 4, ALIASES),
    );
    store<u32>(bestLength++ * 4, renamed, BEST);
  }
  if (ordered === 0) store<u32>(bestLength++ * 4, wordOf(OR, result, result), BEST);
}

/** Fills `CARE` for a gate, and lists the gates that do not depend on it. Returns their number. */
function observe(chosen: u32): u32 {
  let count: u32 = 0;
  for (; count < FIXED; count++) store<u32>(count * 4, truthOf(count), ALIASES);
  for (let index: u32 = 0; index < ordered; index++) {
    const gate = load<u32>(index * 4, ORDER);
    const word = load<u32>(gateAt(gate));
    const a = load<u32>(firstOf(word) * 4, ALIASES);
    const b = load<u32>(secondOf(word) * 4, ALIASES);
    let truth = INVERTED + gate * TRUTH_BYTES;
    if (gate === chosen)
      for (let at: usize = 0; at < TRUTH_BYTES; at += 16)
        v128.store(truth + at, v128.not(v128.load(truthOf(gate) + at)));
    else if (max(a, b) >= INVERTED) combine(truth, word >> 20, a, b);
    else {
      truth = truthOf(gate);
      store<u32>(count++ * 4, gate, LISTED);
    }
    store<u32>(gate * 4, truth, ALIASES);
  }
  combine(CARE, XOR, truthOf(result), load<u32>(result * 4, ALIASES));
  return count;
}

/** Whether `inner` is 0 wherever `outer` is, on the blocks that matter. */
function liesWithin(inner: usize, outer: usize): bool {
  for (let at: usize = 0; at < TRUTH_BYTES; at += 8)
    if (load<u64>(inner + at) & ~load<u64>(outer + at) & load<u64>(CARE + at)) return false;
  return true;
}

/** A gate for `on` made from `known` and a new one, which is put in `spare`. */
function findPair(on: usize, known: u32, count: u32, spare: u32): u32 {
  const truth = truthOf(known);
  let outer = wordOf(XOR, known, spare);
  let care = INNER_CARE;
  combine(INNER_ON, XOR, on, truth);
  let target = INNER_ON;
  if (liesWithin(on, truth)) {
    combine(care, AND, CARE, truth);
    outer = wordOf(random(2) === 0 ? ANDNOT : AND, known, spare);
    if (outer >> 20 === AND) target = on;
  } else if (liesWithin(truth, on) || liesWithin(truth, INNER_ON)) {
    combine(care, ANDNOT, CARE, truth);
    outer = wordOf(liesWithin(truth, on) ? OR : ANDNOT, spare, known);
    target = on;
  } else care = CARE;
  const inner = findMatch(target, care, count);
  if (inner === NO_MATCH) return NO_MATCH;
  store<u32>(gateAt(spare), inner);
  return outer;
}

function inputOf(gate: u32): u32 {
  const word = load<u32>(gateAt(gate));
  return gate < FIXED ? gate : random(2) === 0 ? firstOf(word) : secondOf(word);
}

function replace(old: u32, by: u32): void {
  if (result === old) result = by;
  for (let index: u32 = 0; index < ordered; index++) {
    const at = gateAt(load<u32>(index * 4, ORDER));
    const word = load<u32>(at);
    store<u32>(
      at,
      wordOf(
        word >> 20,
        firstOf(word) === old ? by : firstOf(word),
        secondOf(word) === old ? by : secondOf(word),
      ),
    );
  }
}

function move(): void {
  const gate = load<u32>(random(ordered) * 4, ORDER);
  const count = observe(gate);
  const before = cost;
  const old = load<u32>(gateAt(gate));
  let spare = FIXED;
  while (load<u8>(USES + spare) !== 0) spare++;
  let word = NO_MATCH;
  // Regrouping what a gate is made from succeeds far more often than a gate picked at random.
  for (let tries = random(2) * 2; tries > 0 && word === NO_MATCH; tries--)
    word = findPair(
      truthOf(gate),
      random(4) > 0 ? inputOf(inputOf(gate)) : listed(random(count)),
      count,
      spare,
    );
  if (word === NO_MATCH) word = findMatch(truthOf(gate), CARE, count);
  if (word === NO_MATCH || word === old) return;
  const isCopy = firstOf(word) === secondOf(word) && word >> 20 === OR;
  if (isCopy) replace(gate, firstOf(word));
  else store<u32>(gateAt(gate), word);
  survey();
  for (let rise = before; rise < cost && !isCopy; rise++) {
    if (random(1024) < WARMTH) continue;
    store<u32>(gateAt(gate), old);
    survey();
    return;
  }
  for (let index: u32 = 0; index < ordered; index++) {
    const each = load<u32>(index * 4, ORDER);
    setGate(each, load<u32>(gateAt(each)));
  }
  keepIfBest();
}

/**
 * The table must be in `WANTED`. Leaves the best circuit in `BEST`, the result last, and returns its length.
 * The effort is `patience` times the square of the draft's cost, since a long draft has more to lose and each gate of
 * it is slower to go. It is `mostEffort` at most.
 */
export function search(seed: u32, patience: u32, mostEffort: u32): u32 {
  growMemoryTo(END);
  setSeed(seed);
  addRows();
  resetEffort();
  leastCost = u32.MAX_VALUE;
  for (let attempt: u32 = 1; attempt <= DRAFTS; attempt++) {
    result = draft(attempt < DRAFTS);
    survey();
    keepIfBest();
  }
  for (let gate = FIXED; gate < bestLength; gate++) setGate(gate, load<u32>(gate * 4, BEST));
  result = bestLength - 1;
  survey();
  const allowed = <u32>min(<u64>cost * cost * patience, <u64>mostEffort);
  while (effort < allowed && ordered > 0) move();
  return bestLength;
}
