import type { BoardService } from "./board-service.ts";
import type { ServiceHooks } from "./session.ts";

/** Every service but the board's own. Each is loaded when the page first calls it. */
export const LAZY_SERVICES = {
  files: () => import("./file-service.ts"),
  follow: () => import("../features/analysis/follow-service.ts"),
  autoFit: () => import("../features/analysis/auto-fit-service.ts"),
  markers: () => import("../features/analysis/marker-service.ts"),
  study: () => import("../features/analysis/study-service.ts"),
  keeping: () => import("../features/keeping/worker.ts"),
  library: () => import("../features/library/worker.ts"),
  selection: () => import("../features/selection/worker.ts"),
  pictures: () => import("../features/pictures/worker.ts"),
  rules: () => import("../features/rules/worker.ts"),
};

type LazyServices = typeof LAZY_SERVICES;

export type Services = { board: BoardService } & {
  [Name in keyof LazyServices]: ReturnType<Awaited<ReturnType<LazyServices[Name]>>["createService"]>;
};

/** The services as the page sees them: every method returns a promise. */
export type RemoteServices = {
  readonly [Name in keyof Services]: {
    readonly [Method in Exclude<keyof Services[Name], keyof ServiceHooks>]: Services[Name][Method] extends (
      ...args: infer Arguments
    ) => infer Result
      ? (...args: Arguments) => Promise<Awaited<Result>>
      : never;
  };
};

/** What the loaded services sent with a frame. */
export type Extras = {
  readonly [Name in keyof Services]?: Services[Name] extends { figures(view: never): infer Figures }
    ? Figures
    : never;
};
