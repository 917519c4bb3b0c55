import { toRule } from "../rule/parse.ts";
import { checkScene, type Scene, type SceneInput } from "./scene.ts";

/** A scene from a caller, whose rule may be text. It is apart from scene.ts, which does not need the parser. */
export const toScene = (input: SceneInput): Scene => checkScene(input, toRule);
