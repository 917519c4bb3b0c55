/** Placements as the page shows them: one line for one position, and the distinct outcomes of them all. */
import type { Box } from "../../base/box.ts";
import type { Work } from "../../base/work.ts";
import type { Cell, Pattern } from "../../pattern/pattern.ts";
import type { Scene } from "../../scene/scene.ts";
import { withSimulator, type Simulator } from "../running/simulator.ts";
import { withoutMarks } from "../shapes/live-cells.ts";
import { effectsOf } from "./effects.ts";
import { findContacts, questionOf, type Question } from "./placements.ts";
import { phasesOfPiece, posesOf, type Pose } from "./poses.ts";
import type { Outcome } from "./trials.ts";
import { summaryOf, type Summary } from "./wording.ts";

function* summariseOne(question: Question, simulator: Simulator): Work<Summary | null> {
  const poses = yield* phasesOfPiece(question.piece, question.board, simulator, { most: 1 });
  const { contacts, trials } = yield* findContacts({ ...question, allowsTouching: true }, poses, simulator);
  if (contacts.length === 0) return null;
  const effects = yield* effectsOf(yield* trials.outcomeOf(contacts[0]), trials, simulator);
  return summaryOf(effects, simulator.rule.grid);
}

/** What comes of a piece just where it lies, even if that touches the board's cells. Null if they never react. */
export async function summarisePlacement(
  scene: Scene,
  piece: Pattern,
  signal?: AbortSignal,
): Promise<Summary | null> {
  const { bounds } = withoutMarks(piece, scene.rule);
  const question = bounds && questionOf(scene, piece, bounds);
  if (!question) return null;
  return withSimulator(question.scene.rule, signal, (simulator) => summariseOne(question, simulator));
}

/** A placement that reacts. */
export interface Fit {
  /** The piece, with its corner at (0, 0). Placements in the same pose share it. */
  readonly pose: Pattern;
  readonly corner: Cell;
  /** Placements that are the same reaction share it. */
  readonly summary: Summary;
}

export interface FitOptions {
  readonly area: Box;
  /** Does one of `count` parts of the job, so that several threads can each do one. */
  readonly part: { readonly index: number; readonly count: number };
  readonly signal?: AbortSignal;
  /** Gets each placement when it has been run, with how many this part has in all. */
  readonly onFit: (fit: Fit, total: number) => void;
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
    onFit({ pose: contact.pose.pattern, corner, summary: summaries.get(outcome)! }, contacts.length);
    yield;
  }
}

/** The same placements as `placements` lists, each with its outcome in words. */
export async function findFits(scene: Scene, piece: Pattern, options: FitOptions): Promise<void> {
  const question = questionOf(scene, piece, options.area);
  if (question)
    await withSimulator(question.scene.rule, options.signal, (simulator) =>
      runFits(question, options, simulator),
    );
}
