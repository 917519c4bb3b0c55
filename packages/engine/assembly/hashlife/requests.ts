/**
 * Look-ups in bulk. One look-up is two cache misses, one after the other: the bucket, then the node. So requests
 * are queued while their buckets are fetched, then all their nodes are fetched, and only then is any answered.
 */
import { touch } from "../pages";
import { FIRST_REQUEST, scratch, UNANSWERED } from "./layout";
import { bucketOf, firstOf, hasChildren, hashOfNode, internNode, slotsTagged, tagOf } from "./store";

/** A request: the node's children, its bucket and tag, the address at which its handle is wanted, and a guess. */
const REQUEST_BYTES: usize = 32;
const BUCKET: usize = 16;
const TAG: usize = 20;
const ANSWER_AT: usize = 24;
const GUESS: usize = 28;
const QUEUE_BYTES: usize = 96 * REQUEST_BYTES;
/** So few requests have too few misses to pay for the passes. */
const SHORT_QUEUE_BYTES: usize = 24 * REQUEST_BYTES;

// @inline
export function emptyQueue(): usize {
  return scratch() + FIRST_REQUEST;
}

/** To be called after every few requests. Returns the queue's new end. */
// @inline
export function flushIfFull(end: usize): usize {
  return end < emptyQueue() + QUEUE_BYTES ? end : flush(end);
}

/** Adds a request for a node at the queue's `end`, and returns the new end. The empty node is answered at once. */
// @inline
export function request(end: usize, north: u64, south: u64, answerAt: usize): usize {
  return requestSquare(end, north, south, 0, answerAt);
}

/** The same, for a node or a leaf of bytes. */
// @inline
export function requestSquare(end: usize, north: u64, south: u64, isLeaf: u32, answerAt: usize): usize {
  const hash = hashOfNode(north, south);
  const bucket = bucketOf(hash);
  store<u64>(end, north, 0);
  store<u64>(end, south, 8);
  store<usize>(end, bucket, BUCKET);
  store<u32>(end, tagOf(hash, isLeaf), TAG);
  store<usize>(end, answerAt, ANSWER_AT);
  store<u32>(answerAt, 0);
  return end + usize((north | south) !== 0) * REQUEST_BYTES;
}

// @inline
function answer(at: usize): void {
  const node = internNode(load<u64>(at, 0), load<u64>(at, 8), load<usize>(at, BUCKET), load<u32>(at, TAG));
  store<u32>(load<usize>(at, ANSWER_AT), node);
}

/** Answers every request, and returns the end of the empty queue. */
export function flush(end: usize): usize {
  const first = emptyQueue();
  const unanswered = scratch() + UNANSWERED;
  for (let at = first; at < end; at += REQUEST_BYTES) touch(load<usize>(at, BUCKET));
  if (end - first <= SHORT_QUEUE_BYTES) {
    for (let at = first; at < end; at += REQUEST_BYTES) answer(at);
    return first;
  }
  // The first node in the bucket whose tag fits is nearly always the one.
  for (let at = first; at < end; at += REQUEST_BYTES) {
    const bucket = load<usize>(at, BUCKET);
    const tag = load<u32>(at, TAG);
    const slots = slotsTagged(v128.load(bucket), tag);
    const guess = select<u32>(load<u32>(firstOf(bucket, slots)) ^ tag, 0, slots);
    store<u32>(at, guess, GUESS);
  }
  for (let at = first; at < end; at += REQUEST_BYTES) touch(load<u32>(at, GUESS));
  // Right guesses are answered, and the others listed, with no branch to mispredict.
  let rest = unanswered;
  for (let at = first; at < end; at += REQUEST_BYTES) {
    const guess = load<u32>(at, GUESS);
    const isRight = hasChildren(guess, load<u64>(at, 0), load<u64>(at, 8));
    store<u32>(load<usize>(at, ANSWER_AT), guess);
    store<usize>(rest, at);
    rest += usize(!isRight) * 4;
  }
  for (let next = unanswered; next < rest; next += 4) answer(load<usize>(next));
  return first;
}
