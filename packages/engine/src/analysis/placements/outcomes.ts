/** Placements as the page shows them: one line for one position, and the distinct outcomes of them all. */
import { growBox, type Box } from "../../base/box.ts";
import { atOnce, type Work } from "../../base/work.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { withSimulator, type Simulator } from "../running/simulator.ts";
import { moveCells } from "../shapes/cell-list.ts";
import { withoutMarks } from "../shapes/live-cells.ts";
import { effectsOf, type Effects } from "./effects.ts";
import { patternOfSmall } from "./ending.ts";
import { findContacts, questionOf, refusePastes, type Question } from "./placements.ts";
import { phasesOfPiece, posesOf, type Pose } from "./poses.ts";
import type { Outcome, Trials } from "./trials.ts";
import { summaryOf, type Summary } from "./wording.ts";

function* effectsInPlace(scene: Scene, piece: Pattern, simulator: Simulator): Work<Effects | null> {
  const question = questionInPlace(scene, piece)!;
  const poses = yield* phasesOfPiece(question.piece, question.board, simulator, { most: 1 });
  const { contacts, trials } = yield* findContacts({ ...question, allowsTouching: true }, poses, simulator);
  if (contacts.length === 0) return null;
  return yield* effectsOf(yield* trials.outcomeOf(contacts[0]), trials, simulator);
}

function questionInPlace(scene: Scene, piece: Pattern): Question | null {
  const { bounds } = withoutMarks(piece, scene.rule);
  return bounds && questionOf(scene, piece, bounds);
}

function* summariseOne(scene: Scene, piece: Pattern, simulator: Simulator): Work<Summary | null> {
  const { grid, topology } = simulator.rule;
  const effects = yield* effectsInPlace(scene, piece, simulator);
  if (!effects?.isGrowing || effects.survives || topology) return effects && summaryOf(effects, grid);
  // What matters of a gun is what the board does to its stream, which shows when the board is taken for the piece.
  const turned = yield* effectsInPlace({ ...scene, pattern: piece }, scene.pattern, simulator);
  return turned?.survives ? summaryOf(turned, grid, "board") : summaryOf(effects, grid);
}

/** What comes of a piece just where it lies, even if that touches the board's cells. Null if they never react. */
export async function summarisePlacement(
  scene: Scene,
  piece: Pattern,
  signal?: AbortSignal,
): Promise<Summary | null> {
  await refusePastes(scene);
  const question = questionInPlace(scene, piece);
  if (!question) return null;
  return withSimulator(question.scene.rule, signal, (simulator) => summariseOne(scene, piece, simulator));
}

/** A placement that reacts. */
export interface Fit {
  /** The piece, with its corner at (0, 0). Placements in the same pose share it. */
  readonly pose: Pattern;
  readonly corner: Cell;
  /** Placements that are the same reaction share it. */
  readonly summary: Summary;
  /** The cells around the piece as it first reacts, and at the end. It must be called before `onFit` returns. */
  pictures(): { before: Pattern; after: Pattern };
}

export interface FitOptions {
  readonly area: Box;
  /** Does one of `count` parts of the job, so that several threads can each do one. */
  readonly part: { readonly index: number; readonly count: number };
  readonly signal?: AbortSignal;
  /** Gets each placement when it has been run, with how many this part has in all. */
  readonly onFit: (fit: Fit, total: number) => void;
}

/** How many cells around the piece are shown. */
const PICTURE_MARGINS = { before: 8n, after: 24n };

function picturesOf(outcome: Outcome, trials: Trials): ReturnType<Fit["pictures"]> {
  const { piece, x, y } = outcome.contact;
  const box = patternOfSmall({ ...trials.start, cells: moveCells(piece, x, y) }).bounds!;
  const before = patternOfSmall(trials.sceneAt(outcome.contact));
  const after = patternOfSmall(atOnce(trials.lastSceneOf(outcome)));
  return {
    before: before.crop(growBox(box, PICTURE_MARGINS.before)),
    after: after.crop(growBox(box, PICTURE_MARGINS.after)),
  };
}

function* runFits(question: Question, { part, onFit }: FitOptions, simulator: Simulator): Work<void> {
  const poses = yield* posesOf(question.piece, question.board, simulator);
  // The phases of one orientation share most of their reactions, so they stay together.
  const isOurs = ({ family }: Pose): boolean => family % part.count === part.index;
  const { contacts, trials } = yield* findContacts(question, poses.filter(isOurs), simulator);
  const [originX, originY] = question.board.origin;
  const summaries = new Map<Outcome, Summary>();
  for (const contact of contacts) {
    const outcome = yield* trials.outcomeOf(contact);
    if (!summaries.has(outcome))
      summaries.set(outcome, summaryOf(yield* effectsOf(outcome, trials, simulator), simulator.rule.grid));
    const corner: Cell = [originX + BigInt(contact.x), originY + BigInt(contact.y)];
    const summary = summaries.get(outcome)!;
    const pictures: Fit["pictures"] = () => picturesOf(outcome, trials);
    onFit({ pose: contact.pose.pattern, corner, summary, pictures }, contacts.length);
    yield;
  }
}

/** The same placements as `placements` lists, each with its outcome in words. */
export async function findFits(scene: Scene, piece: Pattern, options: FitOptions): Promise<void> {
  await refusePastes(scene);
  const question = questionOf(scene, piece, options.area);
  if (question)
    await withSimulator(question.scene.rule, options.signal, (simulator) =>
      runFits(question, options, simulator),
    );
}
