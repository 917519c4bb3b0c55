import { Footprints } from "lucide";
import { once } from "../../common/once.ts";
import { followed } from "../follow/followed.ts";
import type { OriginStores } from "./tracer.ts";

export function installOrigin(stores: OriginStores): void {
  const loadTracer = once(async () => (await import("./view.ts")).mountTracer(stores));
  stores.commands.add({
    id: "origin",
    boardMenu: { on: "cells", title: "Where did it come from?" },
    title: "Where did this come from?",
    group: "Analyse",
    icon: Footprints,
    keys: ["y"],
    run: () => {
      // The pointer and the board may move on while the code loads.
      const { tools, camera, playback, ui } = stores;
      const isFollowing = !tools.pinned && followed(stores)?.ship;
      const point = isFollowing ? tools.pointAt(camera.centre) : tools.pointedAt;
      playback.pause();
      return ui.whenReady(loadTracer(), (tracer) => tracer.begin(point));
    },
  });
}
