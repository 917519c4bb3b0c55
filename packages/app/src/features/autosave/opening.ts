import type { App } from "../../app/app.ts";
import { followAt } from "../analysis/follow.ts";
import type { Opened } from "./worker.ts";

async function runOn(app: App, generation: bigint): Promise<void> {
  await app.playback.goTo(generation);
  await app.opening.present();
}

/** Puts the camera where it was when a board was stored. What may take long goes on with the board in sight. */
export async function showOpened(app: App, { view, generation, runTo = generation }: Opened): Promise<void> {
  if (runTo !== generation) {
    await app.viewer.fit({ animate: false });
    void app.notices.attempt(() => runOn(app, runTo));
  } else if (!view) await app.opening.present();
  else {
    app.camera.set(view.camera);
    const { follow } = view;
    const followAgain = async (): Promise<void> => {
      if (follow && !(await followAt(app, follow, { generation })))
        app.notices.show("The camera was following something that it could not find again.");
    };
    void app.notices.attempt(followAgain);
  }
}
