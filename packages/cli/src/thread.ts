/** A helper thread: does one job for the engine, then ends. */
import { parentPort } from "node:worker_threads";
import { runThreadJob } from "@farlife/engine";

parentPort!.once("message", runThreadJob);
