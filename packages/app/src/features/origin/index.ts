import { Footprints } from "lucide";
import type { App } from "../../app/app.ts";
import type { Tracer } from "./tracer.ts";

export function installOrigin(app: App): void {
  let tracer: Promise<Tracer> | undefined;
  app.commands.add({
    id: "origin",
    title: "Where did this come from?",
    group: "Analyse",
    icon: Footprints,
    keys: ["y"],
    run: async () =>
      (await (tracer ??= import("./view.ts").then(({ mountTracer }) => mountTracer(app)))).begin(),
  });
}
