import type { ActiveAlgorithm, PatternInfo, Rule } from "@farlife/engine";
import { makeAutoObservable, observableRef, observableStruct } from "mobx";
import { stillHolds, type Scope, type Stamp } from "../common/stamp.ts";
import type { Figures, Frame, HeatState, Picture, Timeline } from "../common/messages.ts";
import type { Extras } from "../worker/remote.ts";

/** What the last frame said about the board. */
export class BoardStore implements Figures {
  generation = 0n;
  population = 0n;
  rule = "B3/S23";
  /** Missing until the first frame. */
  ruleData: Rule | undefined = undefined;
  border: Figures["border"] = null;
  info: PatternInfo = {};
  algorithm: ActiveAlgorithm = "tiles";
  revision = 0;
  canUndo = false;
  canRedo = false;
  heat: HeatState = "off";
  timeline: Timeline = { start: 0n, end: 0n, edits: [], graph: [], peak: 0n };
  picture: Picture | null = null;
  extras: Extras = {};
  /** Null until the first frame. */
  stamp: Stamp | null = null;

  constructor() {
    makeAutoObservable(this, {
      border: observableStruct,
      ruleData: observableRef,
      info: observableRef,
      timeline: observableRef,
      picture: observableRef,
      extras: observableRef,
      stamp: observableRef,
      isCurrent: false,
    });
  }

  /** Whether a result that bears `stamp` still speaks for this board. */
  isCurrent(stamp: Stamp, scope: Scope): boolean {
    return this.stamp === null || stillHolds(stamp, this.stamp, scope);
  }

  receive({ figures, picture, extras, stamp }: Frame): void {
    Object.assign(this, figures, { picture, extras, stamp });
  }
}
