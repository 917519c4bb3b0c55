/**
 * The stages by which a batch of nodes, all of one level, get their futures.
 *
 * A node's future comes from those of nine overlapping nodes one level down. Where the step is long enough,
 * those are put together as four nodes and taken on as far again; where it is not, only their centres are kept.
 * Each stage reads and rewrites `list`, which has nine or four handles for each of the batch's `count` nodes.
 */
import { touch } from "../pages";
import { centreOfLeaves } from "./bits/leaves";
import { emptyQueue, flush, flushIfFull, request } from "./requests";
import { pair, setFuture } from "./store";

/** The eastern child of one pair, and the western child of the pair to its right. */
// @inline
function across(west: u64, east: u64): u64 {
  return (west >> 32) | (east << 32);
}

/** Lists the nine nodes of each, in reading order. The corners are its children; the others straddle them. */
export function listNines(nodes: usize, count: u32, list: usize): void {
  const end = nodes + count * 4;
  for (let at = nodes; at < end; at += 4) {
    const node = load<u32>(at);
    touch(load<u32>(node, 0));
    touch(load<u32>(node, 4));
    touch(load<u32>(node, 8));
    touch(load<u32>(node, 12));
  }
  let queue = emptyQueue();
  for (let at = nodes; at < end; at += 4, list += 36) {
    const node = load<u32>(at);
    const nw = load<u32>(node, 0);
    const ne = load<u32>(node, 4);
    const sw = load<u32>(node, 8);
    const se = load<u32>(node, 12);
    store<u32>(list, nw, 0);
    store<u32>(list, ne, 8);
    store<u32>(list, sw, 24);
    store<u32>(list, se, 32);
    const upper = across(load<u64>(nw, 8), load<u64>(ne, 8));
    const lower = across(load<u64>(sw, 0), load<u64>(se, 0));
    queue = request(queue, across(load<u64>(nw, 0), load<u64>(ne, 0)), upper, list + 4);
    queue = request(queue, load<u64>(nw, 8), load<u64>(sw, 0), list + 12);
    queue = request(queue, upper, lower, list + 16);
    queue = request(queue, load<u64>(ne, 8), load<u64>(se, 0), list + 20);
    queue = request(queue, lower, across(load<u64>(sw, 8), load<u64>(se, 8)), list + 28);
    queue = flushIfFull(queue);
  }
  flush(queue);
}

/** Replaces each nine futures by the four overlapping nodes that they make. */
export function listFours(count: u32, list: usize): void {
  let queue = emptyQueue();
  for (let nine = list, four = list; four < list + count * 16; nine += 36, four += 16) {
    const top = load<u64>(nine, 0);
    const topEast = load<u64>(nine, 4);
    const middle = load<u64>(nine, 12);
    const middleEast = load<u64>(nine, 16);
    const bottom = load<u64>(nine, 24);
    const bottomEast = load<u64>(nine, 28);
    queue = request(queue, top, middle, four);
    queue = request(queue, topEast, middleEast, four + 4);
    queue = request(queue, middle, bottom, four + 8);
    queue = request(queue, middleEast, bottomEast, four + 12);
    queue = flushIfFull(queue);
  }
  flush(queue);
}

/** Replaces each nine futures by the centres of those four nodes, with no more time passing. */
export function listCentres(count: u32, list: usize, areLeaves: bool): void {
  let queue = emptyQueue();
  for (let index: u32 = 0; index < count * 4; index++) {
    const first = list + (index >> 2) * 36 + (index & 1) * 4 + (index & 2) * 6;
    const nw = load<u32>(first, 0);
    const ne = load<u32>(first, 4);
    const sw = load<u32>(first, 12);
    const se = load<u32>(first, 16);
    const answerAt = list + index * 4;
    if (CELL_BITS === 1 && areLeaves) store<u32>(answerAt, centreOfLeaves(nw, ne, sw, se));
    else {
      const north = pair(load<u32>(nw, 12), load<u32>(ne, 8));
      queue = request(queue, north, pair(load<u32>(sw, 4), load<u32>(se, 0)), answerAt);
      queue = flushIfFull(queue);
    }
  }
  flush(queue);
}

/** Joins each four squares into the future of their node. */
export function joinFutures(nodes: usize, count: u32, list: usize, tag: u32): void {
  let queue = emptyQueue();
  for (let four = list; four < list + count * 16; four += 16)
    queue = flushIfFull(request(queue, load<u64>(four, 0), load<u64>(four, 8), four));
  flush(queue);
  for (let at = nodes; at < nodes + count * 4; at += 4, list += 16)
    setFuture(load<u32>(at), tag, load<u32>(list));
}
