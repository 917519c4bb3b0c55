import { parseVelocity } from "@farlife/engine";
import { html } from "lit-html";
import { openForm } from "../../ui/form.ts";
import { followVelocity, type FollowStores } from "./follow.ts";

export function openVelocityDialog(stores: FollowStores): void {
  openForm(stores, {
    title: "Follow a velocity",
    fields: () => html`<label class="field"><span>Velocity</span><input name="velocity" autofocus /></label>`,
    help: "Type (23,5)c/79, with x rightwards and y downwards, or 2c/5 west, or c/4 NE. The camera glides on from here.",
    button: "Follow",
    read(value) {
      const velocity = parseVelocity(value("velocity"), stores.board.ruleData?.grid);
      return () => followVelocity(stores, velocity);
    },
  });
}
