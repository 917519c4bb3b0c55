/** Gives this tab a name that lasts through reloads, so that it gets its own board back. */
import { randomId } from "../../storage/database.ts";

const KEY = "farlife.tab";

interface Remembered {
  readonly id?: string;
  /** Set only while the page is away. A duplicated tab inherits this record without it, and so does a crashed one. */
  readonly away?: boolean;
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

function remember(record: Remembered): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    // Without session storage each load is a new tab, which starts from the newest board.
  }
}

export function identifyTab(): Tab {
  const { id: formerId, away } = recall();
  const id = away && typeof formerId === "string" ? formerId : randomId();
  remember({ id });
  addEventListener("pageshow", () => remember({ id }));
  addEventListener("pagehide", () => remember({ id, away: true }));
  return { id, formerId };
}
