/** Shares one pass among threads, with a ticket for each range of tiles. */
import { awaitOffer, awaitTickets, finishTicket, offerTickets, takeTicket } from "../tickets";
import { stepRange } from "./pass";
import { TILES_END } from "./scratch";

/** The tiles of a range. It is a multiple of 64. */
const RANGE: u32 = 256;

function stepRanges(thread: u32): void {
  for (let ticket = takeTicket(); ticket > 0; ticket = takeTicket()) {
    const end = load<u32>(TILES_END);
    const from = ((end + RANGE - 1) / RANGE - <u32>ticket) * RANGE;
    finishTicket(stepRange(from, min(from + RANGE, end), thread));
  }
}

/** Steps the awake tiles below `end`, and returns how many there were. */
export function stepShared(end: u32): u32 {
  const ranges = (end + RANGE - 1) / RANGE;
  store<u32>(TILES_END, end);
  offerTickets(ranges);
  stepRanges(0);
  return awaitTickets(ranges);
}

/** A helper's whole life. */
export function help(thread: u32): void {
  while (awaitOffer()) stepRanges(thread);
}
