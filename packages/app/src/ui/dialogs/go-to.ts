import { FarlifeError, LIMIT, LIMIT_EXPONENT, parseInteger } from "@farlife/engine";
import { html } from "lit-html";
import type { Stores } from "../../app/app.ts";
import { shortNumber } from "../../common/numbers.ts";
import { openForm } from "../form.ts";
import { exactValue } from "./exact.ts";

export function openGoToGeneration(stores: Stores<"board" | "playback" | "notices" | "ui">): void {
  const { board, playback } = stores;
  openForm(stores, {
    title: "Go to generation",
    fields: () =>
      html`${exactValue(stores, "Now at", board.generation)}
        <label class="field"><span>Generation</span><input name="generation" autofocus /></label>`,
    help: "Type 5206, 1e12 or 2^100. With a sign, as in +500 or -1, it counts from here.",
    read(value) {
      const text = value("generation");
      const number = parseInteger(text, "the generation");
      const isRelative = /^[+\-−]/.test(text);
      const target = isRelative ? board.generation + number : number;
      if (target > LIMIT) throw new FarlifeError("limit", `that is beyond the limit of 2^${LIMIT_EXPONENT}`);
      if (target < board.timeline.start) {
        throw new FarlifeError(
          "input",
          `the timeline starts at generation ${shortNumber(board.timeline.start)}`,
        );
      }
      return () => playback.goTo(target);
    },
  });
}

export function openGoToCoordinate(stores: Stores<"camera" | "notices" | "ui">): void {
  const { x, y } = stores.camera.value;
  openForm(stores, {
    title: "Go to coordinate",
    fields: () =>
      html`<div class="row">
        <label class="field"><span>x, rightwards</span><input name="x" value=${String(x)} autofocus /></label>
        <label class="field"><span>y, downwards</span><input name="y" value=${String(y)} /></label>
      </div>`,
    help: "Type -250, 1e9 or 2^298. That cell goes to the centre of the view.",
    read(value) {
      const cell = { x: parseInteger(value("x"), "x"), y: parseInteger(value("y"), "y") };
      return () => stores.camera.set({ ...cell, fx: 0.5, fy: 0.5, zoom: stores.camera.value.zoom });
    },
  });
}
