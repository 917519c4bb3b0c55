/** The types of a worker's services, as the page sees them. */
import type { ServiceHooks, Session } from "./session.ts";

/**
 * Every service by its name. This file lists none, so that the core does not depend on the features. Each service
 * adds itself, beside its own code:
 *
 *     declare module "../../worker/remote.ts" {
 *       interface Services { library: LibraryService }
 *     }
 */
export interface Services {}

/** The services that one worker offers, each loaded when it is first called. */
export type ServiceTable = {
  readonly [Name in keyof Services]?: () => Promise<{ createService(session: Session): Services[Name] }>;
};

/** The services from the page's side, where every method returns a promise. */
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
