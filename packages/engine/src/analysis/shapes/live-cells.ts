/** Under History and Super, analysis looks at the live cells. Of the marks it keeps only the boundary, which kills. */
import type { Pattern } from "../../pattern/pattern.ts";
import { plainForm } from "../../rule/forms.ts";
import { hasMarks, type Rule } from "../../rule/rule.ts";
import { BOUNDARY } from "../../rule/states.ts";
import { liveCells, type Scene } from "../../scene/scene.ts";

export const stateWithoutMark = (state: number): number => (state === BOUNDARY ? state : state % 2);

export function withoutMarks(pattern: Pattern, rule: Rule): Pattern {
  return hasMarks(rule) && pattern.planes.length > 0 ? pattern.mapStates(stateWithoutMark) : pattern;
}

/** For whatever only compares cells, and does not run them. Under a rule with no marks, every state stays. */
export function withoutMarksOrBoundary(pattern: Pattern, rule: Rule): Pattern {
  return hasMarks(rule) ? liveCells({ pattern, rule }) : pattern;
}

/** The scene as it is studied: under the plain rule, unless it has a boundary. */
export function sceneWithoutMarks({ pattern, rule, generation }: Scene): Scene {
  const live = withoutMarks(pattern, rule);
  return { pattern: live, rule: live.planes.length === 0 ? plainForm(rule) : rule, generation };
}
