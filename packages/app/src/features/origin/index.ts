import { Footprints } from "lucide";
import type { OriginStores, OriginTracer } from "./tracer.ts";

export function installOrigin(stores: OriginStores): void {
  let tracer: Promise<OriginTracer> | undefined;
  stores.commands.add({
    id: "origin",
    boardMenu: { on: "cells", title: "Where did it come from?" },
    title: "Where did this come from?",
    group: "Analyse",
    icon: Footprints,
    keys: ["y"],
    run: async () =>
      (await (tracer ??= import("./view.ts").then(({ mountTracer }) => mountTracer(stores)))).begin(),
  });
}
