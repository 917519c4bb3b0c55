/** The page's end of following. The worker steers; this holds the camera's lock and tells the user what happens. */
import { maxBig, type Aim, type Velocity } from "@farlife/engine";
import { html, nothing } from "lit-html";
import { reaction } from "mobx";
import type { App } from "../../app/app.ts";
import { cellsIn } from "../../common/camera.ts";
import { shortNumber } from "../../common/numbers.ts";
import type { BoardPoint } from "../../stores/tools.ts";
import { commandButton } from "../../ui/controls.ts";
import type { Search, Target } from "./follow-service.ts";

/** How far a click may miss. A finger, or a hand that lags behind a moving ship, needs this much. */
const TOLERANCE_PIXELS = 36;
const LEAST_TOLERANCE_CELLS = 2n;
/** After a collision, the offer is to go back this far before it. */
const RUN_UP = 24n;

export function followed(app: App): Target | null {
  return (app.camera.locked && app.board.extras.follow?.target) || null;
}

async function holdCamera(app: App, started: Promise<number | null>): Promise<boolean> {
  const id = await started;
  if (id === null) return false;
  app.ui.setHinting(false);
  app.camera.lock(() => void app.notices.attempt(() => app.worker.follow.stop(id)));
  return true;
}

function followAim(app: App, aim: Aim, closeIn: boolean, search: Search): Promise<boolean> {
  const arrival = { animate: !app.settings.reducedMotion, closeIn };
  return holdCamera(app, app.worker.follow.pick(aim, arrival, search));
}

/** Follows what is at a cell, by default in the generation on screen. False if nothing moves there. */
export function followAt(
  app: App,
  { x, y, velocity }: { x: bigint; y: bigint; velocity?: Velocity },
  { generation = app.board.generation, closeIn = false }: { generation?: bigint; closeIn?: boolean } = {},
): Promise<boolean> {
  const aim = { cell: [x, y], generation, tolerance: LEAST_TOLERANCE_CELLS } as const;
  return velocity
    ? holdCamera(app, app.worker.follow.resume(aim, velocity))
    : followAim(app, aim, closeIn, "thorough");
}

export function followClick(app: App, { x, y, generation }: BoardPoint, shipsOnly = false): Promise<boolean> {
  const tolerance = cellsIn(app.camera.value, TOLERANCE_PIXELS) + LEAST_TOLERANCE_CELLS;
  return followAim(
    app,
    { cell: [x, y], generation, tolerance },
    app.camera.value.zoom < 0,
    shipsOnly ? "ships" : "any",
  );
}

/** The camera glides on from where it is. */
export function followVelocity(app: App, velocity: Velocity, label?: string): Promise<boolean> {
  return holdCamera(app, app.worker.follow.glide(velocity, label));
}

export async function followNext(app: App, direction: 1 | -1): Promise<void> {
  const arrival = { animate: !app.settings.reducedMotion, closeIn: true };
  const started = app.tasks.run("Looking for ships", (task) =>
    app.worker.follow.next(task, direction, arrival),
  );
  if (!(await holdCamera(app, started))) app.notices.show("Found no ships on the board.");
}

function announceEnd(app: App, { noun, state, generation, ship }: Target): void {
  if (state === "replaced") return;
  const when = `at generation ${shortNumber(generation)}`;
  if (state === "gone") {
    const text = ship ? `The ${noun} is gone.` : "The activity has died down, or got away.";
    return app.notices.show(text, { scope: "board", kind: "warning" });
  }
  const text =
    state === "at edge" ? `The ${noun} reached the edge ${when}.` : `The ${noun} was destroyed ${when}.`;
  const run = (): Promise<void> => app.playback.goTo(maxBig(generation - RUN_UP, app.board.timeline.start));
  app.notices.show(text, { scope: "board", kind: "warning", action: { label: "Go back and watch", run } });
}

function label(app: App): unknown {
  const target = followed(app);
  if (!target) return nothing;
  return html`<div class="chip following" data-testid="following">
    <span role="status">
      Following <strong>${target.label}</strong>
      ${target.state === "unborn" ? html`<span class="muted">(not born yet)</span>` : nothing}
    </span>
    ${target.ship ? commandButton(app, "origin") : nothing} ${commandButton(app, "next-ship")}
    ${commandButton(app, "let-go")}
  </div>`;
}

export function installFollowing(app: App): void {
  app.ui.add("context", () => label(app));
  reaction(
    () => followed(app),
    (target) => {
      if (!target || ["present", "unborn", "missing"].includes(target.state)) return;
      app.camera.release();
      announceEnd(app, target);
    },
  );
}
