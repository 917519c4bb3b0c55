/** Shares one pass among threads, with a ticket for each range of tiles. */
import { awaitOffer, awaitTickets, finishTicket, offerTickets, takeTicket } from "../tickets";
import { stepRange } from "./pass";
import { RANGE_END, RANGE_SIZE } from "./scratch";

function stepRanges(thread: u32): void {
  for (let ticket = takeTicket(); ticket > 0; ticket = takeTicket()) {
    const end = load<u32>(RANGE_END);
    const size = load<u32>(RANGE_SIZE);
    const from = ((end + size - 1) / size - <u32>ticket) * size;
    finishTicket(stepRange(from, min(from + size, end), thread));
  }
}

/** A range is `size` tiles, a multiple of 64. Returns how many steps of a tile were made. */
export function stepShared(end: u32, size: u32): u32 {
  const ranges = (end + size - 1) / size;
  store<u32>(RANGE_SIZE, size);
  store<u32>(RANGE_END, end);
  offerTickets(ranges);
  stepRanges(0);
  return awaitTickets(ranges);
}

/** A helper's whole life. */
export function help(thread: u32): void {
  while (awaitOffer()) stepRanges(thread);
}
