/** What a tab remembers through a reload: its name, so that it gets its own board back, and its last link. */
import { randomId } from "../../storage/database.ts";

const KEY = "farlife.tab";

interface Remembered {
  readonly id?: string;
  /** Set only while the page is away. A duplicated tab inherits this record without it, and so does a crashed one. */
  readonly away?: boolean;
  readonly link?: { readonly fragment: string; readonly board: string };
}

export interface Tab {
  readonly id: string;
  /** This tab's name before it loaded. */
  readonly formerId?: string;
}

function recall(): Remembered {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function remember(change: Remembered): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...recall(), ...change }));
  } catch {
    // Without session storage each load is a new tab, which starts from the newest board.
  }
}

export function identifyTab(): Tab {
  const { id: formerId, away } = recall();
  const id = away && typeof formerId === "string" ? formerId : randomId();
  remember({ id, away: false });
  addEventListener("pageshow", () => remember({ away: false }));
  addEventListener("pagehide", () => remember({ away: true }));
  return { id, formerId };
}

export const rememberLink = (fragment: string, board: string): void =>
  remember({ link: { fragment, board } });

/**
 * The board that the link in the address became before this reload. The history entry names it too, but loses its
 * state if the reload begins just as the first edit takes the link out of the address.
 */
export function boardOfReloadedLink(): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const { link } = recall();
  return navigation?.type === "reload" && link?.fragment === location.hash ? link.board : undefined;
}
