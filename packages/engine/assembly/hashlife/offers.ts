/**
 * How work passes between threads. One that has nothing to do says up to which level it could take nodes, and the
 * next to start a batch puts half of it on offer, unclaimed. An offer is only a hint: what nobody takes, its giver
 * comes back to. A thread that waits takes nothing above the level that it waits at, so waits never form a circle.
 */
import { BASE_LEVEL, JUMP_CLAIM, OFFER, OFFER_COUNT, OFFER_LEVEL, WANTED_LEVEL } from "./layout";
import { NOTE } from "./store";

const LOCKED: i32 = -1;
/** The least batch that is worth halving, in nodes of leaves. A node counts as two of the level below. */
const WORTH_SHARING: u32 = 64;
const LOOKS: i32 = 200;

/** Returns how many of the batch's nodes the caller keeps. */
// @inline
export function share(batch: usize, count: u32, level: i32): u32 {
  if (load<i32>(WANTED_LEVEL) < level || count < 2) return count;
  return count << min(level - BASE_LEVEL, 8) < WORTH_SHARING ? count : offerHalf(batch, count, level);
}

function offerHalf(batch: usize, count: u32, level: i32): u32 {
  const old = atomic.load<i32>(OFFER_LEVEL);
  if (old === LOCKED || atomic.cmpxchg<i32>(OFFER_LEVEL, old, LOCKED) !== old) return count;
  const kept = count - (count >> 1);
  for (let index = kept; index < count; index++) {
    const node = load<u32>(batch + index * 4);
    store<u32>(node, 0, NOTE);
    store<u32>((index - kept) * 4, node, OFFER);
  }
  store<u32>(OFFER_COUNT, count - kept);
  store<i32>(WANTED_LEVEL, 0);
  atomic.store<i32>(OFFER_LEVEL, level);
  return kept;
}

/** Waits a moment for an offer of `highest` level or lower. Returns its level, or 0; `takeOffer` must follow. */
export function awaitOffer(highest: i32): i32 {
  for (let looks = 0; looks < LOOKS; looks++) {
    const level = atomic.load<i32>(OFFER_LEVEL);
    if (level > 0 && level <= highest && atomic.cmpxchg<i32>(OFFER_LEVEL, level, LOCKED) === level)
      return level;
    if (looks === 0 && load<i32>(WANTED_LEVEL) < highest) store<i32>(WANTED_LEVEL, highest);
  }
  return 0;
}

/** Claims the nodes on offer that nobody has claimed since, copies them to `batch`, and returns how many. */
export function takeOffer(batch: usize): u32 {
  const claim = load<u32>(JUMP_CLAIM);
  let count: u32 = 0;
  for (let at = OFFER, end = at + load<u32>(OFFER_COUNT) * 4; at < end; at += 4) {
    const node = load<u32>(at);
    store<u32>(batch + count * 4, node);
    count += u32(load<u32>(node, NOTE) !== claim);
    store<u32>(node, claim, NOTE);
  }
  store<i32>(WANTED_LEVEL, 0);
  atomic.store<i32>(OFFER_LEVEL, 0);
  return count;
}
