import type { RequestTemplate } from '../../model/request';

type Factories = Record<string, () => unknown>;

/**
 * What scripts of one format can name. It is the default export of apis/NAME/index.ts. The build loads each API into
 * an image of its own, so its top-level code costs nothing at run time, and cannot call the host.
 */
export interface ScriptApi {
  globals: Record<string, unknown>;
  /** Globals that are worked out on each read, such as a library or the current response. */
  computedGlobals?: Factories;
  /** Globals that are made once for each script. */
  scriptGlobals?: Factories;
  /** What `require` gives beside, or in place of, the embedded libraries. */
  modules?: Factories;
  /** An error in a pre-request script keeps the later ones from running. */
  errorEndsPrerequest?: boolean;
  /** Called before the first script of a run, when the dialect is known. */
  beginRun?(): void;
  /** Called when a script's own code has ended, with what it returned. Its timers and requests may still be pending. */
  endScript?(returned: unknown): void;
  /** The request as the pre-request scripts have left it, if they changed it. */
  changedRequest?(): RequestTemplate | undefined;
}
