import type { NoticeKind } from "../common/messages.ts";
import type { Stores } from "./app.ts";

/** Tells of the change that has just been made, with an Undo. The notice goes once Undo would mean another change. */
export async function offerUndo(
  { viewer, notices }: Stores<"viewer" | "notices">,
  text: string,
  kind: NoticeKind = "info",
): Promise<void> {
  const stamp = await viewer.worker.board.stamp();
  const run = async (): Promise<void> => {
    if (await viewer.worker.board.isCurrent(stamp, "change")) await viewer.rewrite("undo");
  };
  notices.show(text, {
    kind,
    action: { label: "Undo", run },
    holds: () => viewer.board.isCurrent(stamp, "change"),
  });
}
