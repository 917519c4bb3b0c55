/** A helper thread: it steps its share of the board in memory that it shares with the main worker. */
import { runThreadJob } from "@farlife/engine";

addEventListener("message", async ({ data }: MessageEvent<Parameters<typeof runThreadJob>[0]>) => {
  await runThreadJob(data);
  close();
});
