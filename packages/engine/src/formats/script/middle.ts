/** The cell from which a script's `X` and `Y` are measured. */
import type { Box } from "../../base/box.ts";
import type { Scene } from "../../scene/scene.ts";
import { commandsIn, OUR_OPENING } from "./commands.ts";

export interface Middle {
  readonly x: bigint;
  readonly y: bigint;
}

/** LifeViewer takes half the size of the RLE's box, wherever `Pos` puts the cells. A bounded board has its own middle. */
function middleOfRle({ rule }: Scene, size: Pick<Box, "width" | "height"> | null): Middle {
  return size && !rule.topology ? { x: size.width / 2n, y: size.height / 2n } : { x: 0n, y: 0n };
}

/** The middle that the scene would have if it were saved as RLE now. It holds unless the script has a `MIDDLE`. */
export const usualMiddle = (scene: Scene): Middle => middleOfRle(scene, scene.pattern.bounds);

export const middleCommand = ({ x, y }: Middle): string => `MIDDLE ${x} ${y}`;

/**
 * `size` is that of the RLE that the scene was read from. Blank rows and pastes make it differ from the size of the
 * cells, and then the script is told its middle, so that its camera stays right in a saved copy too.
 */
export function keepScriptMiddle(scene: Scene, size: Pick<Box, "width" | "height">): Scene {
  const comments = scene.info?.comments ?? [];
  const names = new Set(commandsIn(comments.join("\n")).map(({ name }) => name));
  const middle = middleOfRle(scene, size);
  const usual = usualMiddle(scene);
  const matters = (names.has("X") && middle.x !== usual.x) || (names.has("Y") && middle.y !== usual.y);
  if (!matters || names.has("MIDDLE")) return scene;
  const line = `${OUR_OPENING} ${middleCommand(middle)} ]]`;
  return { ...scene, info: { ...scene.info, comments: [...comments, line] } };
}
