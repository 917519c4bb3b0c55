import { COLOUR_BY, type ColourBy } from "@farlife/engine";
import { Hourglass, Palette } from "lucide";
import { when } from "mobx";
import type { Stores } from "../../app/app.ts";
import { once } from "../../common/once.ts";

type ColourStores = Stores<
  "viewer" | "worker" | "board" | "appearance" | "settings" | "commands" | "ui" | "opening"
>;

export function installColours(stores: ColourStores): void {
  const { viewer, worker, settings, commands, opening } = stores;
  const isValid = (value: unknown): boolean => value === null || COLOUR_BY.includes(value as ColourBy);
  const choice = settings.define<ColourBy | null>("colourBy", null, isValid);
  const loadLegend = once(async () => (await import("./legend-view.ts")).showLegend(stores));
  when(
    () => opening.started && choice.get() !== null,
    () =>
      viewer.keepSending(
        () => choice.get(),
        async () => void (await Promise.all([worker.colours.colourBy(choice.get()), loadLegend()])),
      ),
  );
  for (const by of COLOUR_BY) {
    commands.add({
      id: `colour-by-${by}`,
      title: `Colour by ${by}`,
      group: "View",
      keywords: "color behavior",
      ...(by === "age"
        ? { icon: Hourglass, keys: ["Shift+V"] }
        : { icon: Palette, keys: ["v"], bar: "view" }),
      active: () => choice.get() === by,
      run: () => choice.set(choice.get() === by ? null : by),
    });
  }
}
