import { cellNear, type Cell } from "@farlife/engine";
import { visibleBox } from "../common/camera.ts";
import type { Session } from "./session.ts";

export const createService = (session: Session): { nearestCell(point: Cell): Cell | null } => ({
  /** Prefers the cells in view, which are cheaper to get than the whole board. */
  nearestCell(point) {
    const { universe, view } = session;
    return cellNear(universe.snapshot(visibleBox(view)), point) ?? cellNear(universe.pattern, point);
  },
});

declare module "./remote.ts" {
  interface Services {
    dive: ReturnType<typeof createService>;
  }
}
