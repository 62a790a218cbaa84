import type { Runner, RunnerOptions } from '@postern/runner';
import { type Collection, EASYPOSTMAN } from '@postern/runner/model';
import { readAppSettings } from '@postern/store';
import { withSavedSettings } from '../options/network';

let loading: Promise<typeof import('@postern/runner')> | undefined;

/** The runner's package, which start-up does without. */
export const loadRunner = () => (loading ??= import('@postern/runner'));

/** EasyPostman's settings bind only its own collections: that it skips TLS checks must not weaken other sources. */
export const usesAppSettings = (collection?: Collection) => collection?.dialect === EASYPOSTMAN;

/** The runners of one engine, which own its connections and sandboxes. */
export class Runners {
  readonly #runners = new Map<boolean, Promise<Runner>>();

  constructor(
    private readonly options: RunnerOptions,
    private readonly dataRoot: string,
    private readonly warn: (warning: string) => void,
  ) {}

  for(collection?: Collection): Promise<Runner> {
    const key = usesAppSettings(collection);
    const runner = this.#runners.get(key) ?? this.#open(key);
    this.#runners.set(key, runner);
    return runner;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#runners.values()].map(async (runner) => (await runner).close()));
  }

  async #open(withAppSettings: boolean): Promise<Runner> {
    const [{ createRunner }, { warnings, ...saved }] = await Promise.all([
      loadRunner(),
      withAppSettings ? readAppSettings(this.dataRoot) : { warnings: [] },
    ]);
    for (const warning of warnings) this.warn(warning);
    return createRunner(withSavedSettings(this.options, saved));
  }
}
