import type { Runner, RunnerOptions } from '@postern/runner';
import type { Collection } from '@postern/runner/model';
import { withSavedSettings } from '../options/network';

let loading: Promise<typeof import('@postern/runner')> | undefined;

/** The runner's package, which start-up does without. */
export const loadRunner = () => (loading ??= import('@postern/runner'));

/** The runners of one engine, which own its connections and sandboxes. */
export class Runners {
  readonly #runners = new Map<Collection['network'], Promise<Runner>>();

  constructor(
    private readonly options: RunnerOptions,
    private readonly warn: (warning: string) => void,
  ) {}

  /** A collection's saved settings bind only it: that one skips TLS checks must not weaken other sources. */
  for(collection?: Collection): Promise<Runner> {
    const network = collection?.network;
    const runner = this.#runners.get(network) ?? this.#open(network);
    this.#runners.set(network, runner);
    return runner;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#runners.values()].map(async (runner) => (await runner).close()));
  }

  async #open({ warnings = [], ...saved }: Collection['network'] = {}): Promise<Runner> {
    const { createRunner } = await loadRunner();
    for (const warning of warnings) this.warn(warning);
    return createRunner(withSavedSettings(this.options, saved));
  }
}
