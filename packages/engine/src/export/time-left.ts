/** How long a film will still take. */

/** It is judged from this much of the latest work, since a film's later frames may cost more than its first. */
const JUDGED_MS = { least: 1000, most: 6000 };

/** Returns a function that takes the share that is done, and guesses the seconds left. */
export function timeKeeper(): (share: number) => number | null {
  const moments = [{ time: performance.now(), share: 0 }];
  return (share) => {
    const time = performance.now();
    moments.push({ time, share });
    while (time - moments[1].time > JUDGED_MS.most) moments.shift();
    const [since] = moments;
    const took = time - since.time;
    return took < JUDGED_MS.least ? null : ((1 - share) * took) / (share - since.share) / 1000;
  };
}

export function describeTimeLeft(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s left`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min left` : `${(seconds / 3600).toFixed(1)} h left`;
}
