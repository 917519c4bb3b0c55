import { checkRule, decodeSavedBoard, encodeSavedBoard, sameRule } from "@farlife/engine";
import type { Stamp } from "../../common/stamp.ts";
import type { Session } from "../../worker/session.ts";
import { LIMITS } from "./messages.ts";

/** Gives a script a copy of the board, and takes its outcome back. */
export class ScriptsService {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Pauses the board, so that it is still the same when the script ends. */
  copyBoard(): { bytes: Uint8Array; stamp: Stamp } {
    const { universe, stamp } = this.#session;
    this.#session.pause();
    return { bytes: encodeSavedBoard({ scene: universe.scene, start: universe.start }), stamp };
  }

  /** One undo step. `bytes` are untrusted. Given a stamp, it does nothing and gives false if that board has changed. */
  async applyBoard(bytes: Uint8Array, stamp: Stamp | null): Promise<boolean> {
    const session = this.#session;
    const { universe } = session;
    const { scene, start } = decodeSavedBoard(bytes, LIMITS.boardBytes);
    await checkRule(scene.rule);
    if (start) await checkRule(start.rule);
    if (stamp && !session.isCurrent(stamp, "cells")) return false;
    const isEdit =
      scene.generation === universe.generation &&
      sameRule(scene.rule, universe.rule) &&
      JSON.stringify(scene.info ?? {}) === JSON.stringify(universe.info ?? {});
    if (isEdit) universe.edit(() => scene.pattern);
    else session.open(scene, { start });
    return true;
  }
}

export const createService = (session: Session): ScriptsService => new ScriptsService(session);

declare module "../../worker/remote.ts" {
  interface Services {
    scripts: ScriptsService;
  }
}
