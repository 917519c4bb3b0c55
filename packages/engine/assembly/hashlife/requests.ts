/**
 * Look-ups in bulk. One look-up is two cache misses, one after the other: the slot, then the node. So requests
 * are queued, all their slots are fetched together, then all their nodes, and only then is any of them answered.
 */
import { hasChildren, hashOfNode, internNode, likelyNode, touchSlot } from "./store";

/** A request: the node's children, their hash, the address at which its handle is wanted, and a guess. */
export const FIRST_REQUEST: usize = 4096;
const REQUEST_BYTES: usize = 32;
const HASH: usize = 16;
const ANSWER_AT: usize = 24;
const GUESS: usize = 28;
/** Callers flush once the queue is this long. There is room for a few more. */
export const QUEUE_FULL: usize = FIRST_REQUEST + 96 * REQUEST_BYTES;

/** Adds a request at the queue's `end`, and returns the new end. The empty node is answered at once. */
// @inline
export function request(end: usize, north: u64, south: u64, answerAt: usize): usize {
  store<u64>(end, north, 0);
  store<u64>(end, south, 8);
  store<u64>(end, hashOfNode(north, south), HASH);
  store<usize>(end, answerAt, ANSWER_AT);
  store<u32>(answerAt, 0);
  return end + usize((north | south) !== 0) * REQUEST_BYTES;
}

/** Answers every request, and returns the end of the empty queue. */
export function flush(end: usize): usize {
  for (let at = FIRST_REQUEST; at < end; at += REQUEST_BYTES) touchSlot(load<u64>(at, HASH));
  for (let at = FIRST_REQUEST; at < end; at += REQUEST_BYTES)
    store<u32>(at, likelyNode(load<u64>(at, HASH)), GUESS);
  for (let at = FIRST_REQUEST; at < end; at += REQUEST_BYTES) load<u32>(load<u32>(at, GUESS));
  // Right guesses are answered, and the others moved to the front, with no branch to mispredict.
  let rest = FIRST_REQUEST;
  for (let at = FIRST_REQUEST; at < end; at += REQUEST_BYTES) {
    const guess = load<u32>(at, GUESS);
    const isRight = hasChildren(guess, load<u64>(at, 0), load<u64>(at, 8));
    store<u32>(load<usize>(at, ANSWER_AT), guess);
    v128.store(rest, v128.load(at, 0), 0);
    v128.store(rest, v128.load(at, 16), 16);
    rest += usize(!isRight) * REQUEST_BYTES;
  }
  for (let at = FIRST_REQUEST; at < rest; at += REQUEST_BYTES) {
    store<u32>(
      load<usize>(at, ANSWER_AT),
      internNode(load<u64>(at, 0), load<u64>(at, 8), load<u64>(at, HASH)),
    );
  }
  return FIRST_REQUEST;
}
