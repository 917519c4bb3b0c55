/**
 * A board that also makes the pastes of its scene's viewer script. They are part of how it steps: a generation
 * holds the pastes that are due at it. So history stores nothing for them, and every replay makes them again.
 */
import { FarlifeError } from "../../base/errors.ts";
import { mayPaste } from "../../formats/script/mentions.ts";
import type { Schedule, Stamp } from "../../formats/script/schedule.ts";
import type { Scene } from "../../scene/scene.ts";
import { Driver } from "./driver.ts";

/** Loaded for the first script that needs it. */
let scheduler: typeof Schedule | undefined;

export class ScriptedBoard extends Driver {
  /** How many pastes have changed the board. */
  pastes = 0;
  #script: (Pick<Scene, "rule" | "info"> & { mayPaste: boolean; schedule?: Schedule }) | undefined;

  /** Null if the script pastes nothing, and undefined if the code that would tell has yet to be loaded. */
  get #schedule(): Schedule | null | undefined {
    const { rule, info } = this;
    if (this.#script?.rule !== rule || this.#script.info !== info)
      this.#script = { rule, info, mayPaste: mayPaste(info) };
    if (!this.#script.mayPaste) return null;
    return (this.#script.schedule ??= scheduler && new scheduler(info, rule));
  }

  /** The first `most` generations after `from`, and up to `to`, that have a paste. Until that is known, `to`. */
  pasteTimes(from: bigint, to: bigint, most: number): bigint[] {
    const schedule = this.#schedule;
    if (schedule === undefined && from < to) return [to];
    const times: bigint[] = [];
    let time = schedule?.nextAfter(from) ?? null;
    for (; time !== null && time <= to && times.length < most; time = schedule!.nextAfter(time))
      times.push(time);
    return times;
  }

  override async runTo(...parameters: Parameters<Driver["runTo"]>): Promise<void> {
    if (this.#schedule === undefined) scheduler = (await import("../../formats/script/schedule.ts")).Schedule;
    return super.runTo(...parameters);
  }

  override advance(generations: bigint, deadline: number): bigint {
    const schedule = this.#schedule;
    const from = this.generation;
    const target = from + generations;
    do {
      const time = schedule?.nextAfter(this.generation) ?? null;
      if (time === null || time > target)
        return this.generation - from + super.advance(target - this.generation, deadline);
      if (!this.#pasteAt(time, schedule!, deadline, this.generation === from)) break;
    } while (this.generation < target && performance.now() < deadline);
    return this.generation - from;
  }

  /** Makes for `time`, and pastes on getting there. A paste that cannot be followed stops it a generation short. */
  #pasteAt(time: bigint, schedule: Schedule, deadline: number, mayRefuse: boolean): boolean {
    let stamps: Stamp[];
    try {
      stamps = schedule.changesAt(time);
    } catch (error) {
      if (!(error instanceof FarlifeError)) throw error;
      if (this.generation < time - 1n) super.advance(time - 1n - this.generation, deadline);
      else if (mayRefuse)
        throw new FarlifeError(error.code, `stopped at generation ${this.generation}: ${error.message}`);
      return false;
    }
    super.advance(time - this.generation, deadline);
    if (this.generation < time) return false;
    for (const { area, change } of stamps) {
      const remove = this.snapshot(area).crop(area);
      this.apply({ remove, add: change(remove) });
      this.pastes++;
    }
    return true;
  }
}
