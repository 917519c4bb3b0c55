/** Rewrites a script for another origin and another start, without the pastes that are on the board already. */
import type { Scene } from "../../scene/scene.ts";
import { commandsIn, withoutCommands, type Command } from "./commands.ts";
import { mayPaste } from "./mentions.ts";
import { MODES, readPastes, type Paste, type Repeat } from "./pastes.ts";

const LINE_WIDTH = 100;

export interface Move {
  /** The pastes up to this time have been made. */
  readonly done: bigint;
  /** Added to places and to times. */
  readonly dx: bigint;
  readonly dy: bigint;
  readonly dt: bigint;
}

/** How many times a repeated paste has been made by `time`, if it had no end. */
export const repeatsBy = ({ first, period }: Repeat, time: bigint): bigint =>
  time < first ? 0n : (time - first) / period + 1n;

function moved(paste: Paste, { done, dx, dy, dt }: Move): Paste[] {
  const { times } = paste;
  const x = paste.x + dx;
  const y = paste.y + dy;
  if (!("period" in times)) {
    const later = times.filter((time) => time > done).map((time) => time + dt);
    return later.length > 0 ? [{ ...paste, x, y, times: later }] : [];
  }
  const made = repeatsBy(times, done);
  const first = times.first + made * times.period + dt;
  const last = times.last === null ? null : times.last + dt;
  if (last !== null && last < first) return [];
  // LifeViewer wants the last time to be after the first.
  const rest = last === first ? [first] : { ...times, first, last };
  return [{ ...paste, x: x + made * times.dx, y: y + made * times.dy, times: rest }];
}

function spellTimes(times: Paste["times"]): string {
  if (!("period" in times)) return times.map((time, i) => time - (times[i - 1] ?? 0n)).join(" ");
  const { period, first, last, dx, dy } = times;
  return `EVERY ${period} ${first}${last === null ? "" : ` ${last}`} PASTEDELTA ${dx} ${dy}`;
}

function spellPastes(pastes: readonly Paste[]): string[] {
  const lines: string[] = [];
  let lastMode = "OR";
  let lastTimes = "";
  for (const { words, x, y, turn, ...paste } of pastes) {
    const mode = MODES[paste.mode];
    const times = spellTimes(paste.times);
    const commands = [
      mode === lastMode ? "" : `PASTEMODE ${mode} `,
      times === lastTimes ? "" : `PASTET ${times} `,
      `PASTE ${words.join(" ")} ${x} ${y}${turn === "IDENTITY" ? "" : ` ${turn}`}`,
    ];
    const wrapped = `[[ ${commands.join("")} ]]`.matchAll(
      new RegExp(`\\S.{0,${LINE_WIDTH}}(?!\\S)|\\S+`, "g"),
    );
    for (const [line] of wrapped) lines.push(line);
    lastMode = mode;
    lastTimes = times;
  }
  return lines;
}

/** The scene without the commands that move or replace the cells each time that a file opens. */
export function withoutOpeningCommands(scene: Scene): Scene {
  const text = scene.info?.comments?.join("\n") ?? "";
  const spent = commandsIn(text).filter(({ name }) => /^(RANDOMIZE2?|[XY]OFFSET)$/.test(name));
  if (spent.length === 0) return scene;
  return { ...scene, info: { ...scene.info, comments: withoutCommands(text, spent) } };
}

/** A script that the move leaves as it is keeps its author's words. */
export function movePastes(scene: Scene, move: Move): Scene {
  if (!mayPaste(scene.info)) return scene;
  const text = scene.info!.comments!.join("\n");
  const { commands, pastes } = readPastes(text);
  const isUnmade = ({ times }: Paste): boolean => ("period" in times ? times.first : times[0]) > move.done;
  if (pastes.length === 0 || (!move.dx && !move.dy && !move.dt && pastes.every(isUnmade))) return scene;
  const pending = pastes.flatMap((paste) => moved(paste, move));
  const isSpent = ({ name }: Command): boolean =>
    /^(PASTE(T|MODE|DELTA)?|RECIPE)$/.test(name) || (name === "RLE" && pending.length === 0);
  const comments = [...withoutCommands(text, commands.filter(isSpent)), ...spellPastes(pending)];
  return { ...scene, info: { ...scene.info, comments } };
}
