/** The simulator as scripts get it: the same code as the rest of analysis, with checked arguments and no waiting. */
import { toCount, type Integer } from "../../base/numbers.ts";
import { checkOptions } from "../../base/options.ts";
import { atOnce, type Work } from "../../base/work.ts";
import { checkPattern, type Pattern } from "../../pattern/pattern.ts";
import { plainForm } from "../../rule/forms.ts";
import { hasMarks, type Rule } from "../../rule/rule.ts";
import { checkRule, withRuleNames } from "../../rule/load.ts";
import { toRule } from "../../rule/parse.ts";
import { LIFE } from "../../rule/life.ts";
import { withinBoard, type Scene } from "../../scene/scene.ts";
import { toScene } from "../../scene/to-scene.ts";
import { Simulator } from "../running/simulator.ts";
import { censusOf, sceneToStudy } from "./census.ts";
import { identityOf } from "./identify.ts";
import type { Census, Identity } from "./types.ts";

export interface EvolveOptions {
  /** The pattern's own generation; 0 by default. Under a background that flashes, odd ones step differently. */
  readonly generation?: Integer;
}

export interface SimulatorOptions extends EvolveOptions {
  /** How many generations to run before giving up. 100,000 by default. */
  readonly maxGenerations?: Integer;
}

/** Runs patterns under one rule. Nothing here waits or can be cancelled, so it suits many small questions. */
export interface ScriptSimulator {
  readonly rule: Rule;
  /** The pattern after some generations. */
  evolve(pattern: Pattern, generations: Integer, options?: EvolveOptions): Pattern;
  /** As `census`. */
  census(pattern: Pattern, options?: SimulatorOptions): Census;
  /** As `identify`. */
  identify(pattern: Pattern, options?: SimulatorOptions): Identity;
}

export async function createSimulator(ruleOrText: Rule | string = LIFE): Promise<ScriptSimulator> {
  const rule = await checkRule(await withRuleNames(() => toRule(ruleOrText)));
  const own = await Simulator.for(rule);
  // Analysis leaves marks out, and so runs most History and Super patterns under the plain rule.
  const plain = hasMarks(rule) ? await Simulator.for(plainForm(rule)) : own;
  const sceneOf = (pattern: Pattern, generation: Integer | undefined): Scene =>
    toScene({ pattern: checkPattern(pattern), rule, generation });

  function ask<Answer>(
    name: string,
    question: (scene: Scene, options: SimulatorOptions, simulator: Simulator) => Work<Answer>,
  ): (pattern: Pattern, options?: SimulatorOptions) => Answer {
    return (pattern, options = {}) => {
      const { generation, maxGenerations } = checkOptions(
        options,
        { generation: "any", maxGenerations: "any" },
        name,
      );
      const scene = sceneToStudy(sceneOf(pattern, generation));
      return atOnce(question(scene, { maxGenerations }, hasMarks(scene.rule) ? own : plain));
    };
  }

  return {
    rule,
    evolve(pattern, generations, options = {}) {
      const { generation } = checkOptions(options, { generation: "any" }, "evolve");
      const scene = withinBoard(sceneOf(pattern, generation));
      return atOnce(own.evolve(scene, toCount(generations, "the number of generations")));
    },
    census: ask("census", censusOf),
    identify: ask("identify", identityOf),
  };
}
