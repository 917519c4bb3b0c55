/**
 * Release 2 saved a board's timeline after its scenes: a block of JSON, its first scene unless that is the starting
 * scene, and then its changes. Each is a block of JSON and then a scene, or the two patterns of a patch.
 */
import type { ByteReader } from "../base/byte-stream.ts";
import { checkVersion, Damage, integerField, numberField, parseFields } from "../base/fields.ts";
import type { Course } from "../scene/past.ts";
import { unpackPattern } from "../scene/packed-pattern.ts";
import { unpackScene } from "../scene/packed-scene.ts";
import type { Scene } from "../scene/scene.ts";

const VERSION = 1;

/** `scene` is the board that the course leads to. */
export function unpackCourse(input: ByteReader, scene: Scene, start: Scene): Course {
  const fields = parseFields(input.block());
  checkVersion("the saved timeline", fields.version, VERSION);
  const from = fields.fromStart === true ? start : unpackScene(input);
  const changes: Course["changes"][number][] = [];
  let { rule } = from;
  for (let left = input.count(); left > 0; left--) {
    const head = parseFields(input.block());
    if (head.patch === true) {
      const remove = unpackPattern(input, rule.states);
      const add = unpackPattern(input, rule.states);
      changes.push({ generation: integerField(head, "generation"), change: { remove, add } });
    } else {
      const change = unpackScene(input);
      changes.push({ generation: change.generation, change });
      rule = change.rule;
    }
  }
  const done = Math.floor(numberField(fields, "done", 0, changes.length));
  const times = [
    from.generation,
    ...changes.map(({ generation }) => generation).toSpliced(done, 0, scene.generation),
  ];
  if (times.some((time, i) => i > 0 && time < times[i - 1])) throw new Damage("its timeline is out of order");
  return { start: from, changes, done };
}
