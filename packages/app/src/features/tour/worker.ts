import { libraryScene, LIFE, Pattern } from "@farlife/engine";
import type { Session } from "../../worker/session.ts";

export interface TourService {
  /** Opens a library pattern, or some cells in Life, with nothing to undo. It does nothing unless a trip is on. */
  open(board: { id: string } | { cells: string }): Promise<void>;
}

export const createService = (session: Session): TourService => ({
  async open(board) {
    if (!session.ownBoard) return;
    const scene =
      "id" in board
        ? await libraryScene(board.id)
        : { pattern: board.cells ? Pattern.parse(board.cells) : Pattern.empty, rule: LIFE, generation: 0n };
    session.open(scene);
    session.universe.forgetHistory();
  },
});

declare module "../../worker/remote.ts" {
  interface Services {
    tour: TourService;
  }
}
