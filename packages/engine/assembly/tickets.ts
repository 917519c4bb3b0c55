/**
 * Shares one piece of work among threads. The leader puts up a ticket for each part, and every thread, the leader
 * too, takes tickets until none is left. The leader waits only for parts that were taken, so a helper that is late
 * or missing costs nothing, and it never blocks, so it may be a page's main thread.
 *
 * A kernel that uses this leaves it the bytes from 1280 to 1536.
 */

/** Each is on a cache line of its own. */
const TICKETS: usize = 1280;
/** Parts finished, times 2^32, plus the sum of what they reported. */
const TALLY: usize = 1344;
const SLEEPERS: usize = 1472;
const DISMISSED: usize = 1476;

/** Looks at the tickets before a helper goes to sleep: about a tenth of a millisecond. */
const PATIENCE: i32 = 200_000;

export function offerTickets(count: i32): void {
  atomic.store<u64>(TALLY, 0);
  atomic.store<i32>(TICKETS, count);
  if (atomic.load<i32>(SLEEPERS) > 0) atomic.notify(TICKETS, -1);
}

/** Tickets count down to 1. Anything less means that none is left. */
export function takeTicket(): i32 {
  return atomic.load<i32>(TICKETS) > 0 ? atomic.sub<i32>(TICKETS, 1) : 0;
}

export function finishTicket(report: u32): void {
  atomic.add<u64>(TALLY, ((<u64>1) << 32) + report);
}

/** For the leader. Returns the sum of the reports. */
export function awaitTickets(count: u32): u32 {
  while (<u32>(atomic.load<u64>(TALLY) >> 32) < count);
  return <u32>atomic.load<u64>(TALLY);
}

/** For a helper: returns when there may be a ticket to take. False means that it has been dismissed. */
export function awaitOffer(): bool {
  let looks = 0;
  while (looks < PATIENCE && atomic.load<i32>(TICKETS) <= 0) looks++;
  if (looks === PATIENCE) {
    atomic.add<i32>(SLEEPERS, 1);
    const tickets = atomic.load<i32>(TICKETS);
    if (tickets <= 0 && !atomic.load<i32>(DISMISSED)) atomic.wait<i32>(TICKETS, tickets, -1);
    atomic.sub<i32>(SLEEPERS, 1);
  }
  return !atomic.load<i32>(DISMISSED);
}

export function dismissHelpers(): void {
  atomic.store<i32>(DISMISSED, 1);
  atomic.store<i32>(TICKETS, i32.MIN_VALUE / 2);
  atomic.notify(TICKETS, -1);
}
