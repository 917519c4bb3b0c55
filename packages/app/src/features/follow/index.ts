/** Following: its commands, the chip that names what is followed, and the notice when it ends. */
import { maxBig } from "@farlife/engine";
import { html, nothing } from "lit-html";
import { Gauge, Route, Send, Split, X } from "lucide";
import { observable, reaction } from "mobx";
import { shortNumber } from "../../common/numbers.ts";
import { once } from "../../common/once.ts";
import { commandButton, togglingPanel } from "../../ui/controls.ts";
import "./follow.css";
import { followNext, goToSignal, type FollowStores } from "./follow.ts";
import { followed } from "./followed.ts";
import { isOver, type Target } from "./target.ts";

/** After a signal has ended, the offer is to go back this far before its last reaction. */
const RUN_UP = 32n;

const STATE_NOTES: Partial<Record<Target["state"], string>> = {
  unborn: "not born yet",
  missing: "catching up…",
};

function announceEnd(stores: FollowStores, { state, farewell, generation }: Target): void {
  const { board, notices, playback, worker } = stores;
  if (state === "gone") notices.show(`${farewell}.`, { scope: "board", kind: "warning" });
  if (state !== "ended") return;
  const watch = async (): Promise<void> => {
    const lastLeg = (await worker.follow.itinerary())?.rows.at(-1);
    const meeting = maxBig(lastLeg?.to ?? generation, generation - 8n * RUN_UP);
    await goToSignal(stores, maxBig(meeting - RUN_UP, board.timeline.start));
    playback.play();
  };
  notices.show(`${farewell} at generation ${shortNumber(generation)}.`, {
    scope: "board",
    action: { label: "Go back and watch", run: watch },
  });
}

function chip(stores: FollowStores): unknown {
  const target = followed(stores);
  if (!target) return nothing;
  const note = STATE_NOTES[target.state] ?? target.detail;
  const buttons = [...(target.ship ? ["take-fork", "route", "origin"] : []), "next-ship", "let-go"];
  return html`<div class="chip following" data-testid="following">
    <span class=${target.ship ? "following-text signal" : "following-text"}>
      <strong role="status">${target.label}</strong>
      <small class="muted">Following${note ? ` · ${note}` : ""}</small>
    </span>
    ${buttons.map((id) => commandButton(stores, id))}
  </div>`;
}

function installRouteLayer(stores: FollowStores): void {
  const layer = observable.box<HTMLElement | null>(null, { deep: false });
  const load = once(async () => {
    const { showRoute } = await import("./route-layer.ts");
    const element = document.createElement("div");
    showRoute(
      stores,
      element,
      (key) => void stores.notices.attempt(() => stores.worker.follow.takeFork(key)),
    );
    layer.set(element);
  });
  stores.ui.add("overlay", () => layer.get() ?? nothing);
  reaction(
    () => Boolean(followed(stores)?.ship),
    (isOnShip) => isOnShip && void stores.notices.attempt(load),
  );
}

export function installFollowing(stores: FollowStores): void {
  const { camera, commands, ui } = stores;
  ui.add("context", () => chip(stores));
  installRouteLayer(stores);
  reaction(
    () => followed(stores),
    (target) => {
      if (!target || !isOver(target)) return;
      camera.release();
      announceEnd(stores, target);
    },
  );

  const group = "Analyse";
  commands.add(
    {
      id: "next-ship",
      title: "Next ship",
      group,
      icon: Send,
      keys: ["n"],
      bar: "view",
      run: () => followNext(stores, 1),
    },
    {
      id: "previous-ship",
      title: "Previous ship",
      group,
      keys: ["Shift+N"],
      menu: false,
      run: () => followNext(stores, -1),
    },
    {
      id: "route",
      title: "The signal's route",
      keywords: "legs follow loop",
      group,
      icon: Route,
      menu: false,
      ...togglingPanel(stores, "route", () =>
        stores.ui.whenReady(import("./panel.ts"), ({ openRoutePanel }) => openRoutePanel(stores)),
      ),
    },
    {
      id: "take-fork",
      title: "Take the other branch",
      keywords: "fork follow duplicator",
      group,
      icon: Split,
      keys: ["Shift+Y"],
      menu: false,
      enabled: () => followed(stores)?.hasFork ?? false,
      run: () => stores.worker.follow.takeFork(),
    },
    {
      id: "follow-velocity",
      title: "Follow a velocity…",
      group,
      icon: Gauge,
      run: () =>
        stores.ui.whenReady(import("./velocity-dialog.ts"), ({ openVelocityDialog }) =>
          openVelocityDialog(stores),
        ),
    },
    {
      id: "let-go",
      boardMenu: { on: "anything" },
      title: "Stop following",
      group,
      icon: X,
      menu: false,
      enabled: () => followed(stores) !== null,
      run: () => camera.release(),
    },
  );
}
