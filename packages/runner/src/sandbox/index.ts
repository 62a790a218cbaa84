import type { Limits } from '../model/limits';
import type { ScriptApiName } from '../model/script-apis';
import type { Sandbox, ScriptContexts } from './contract';
import { Context } from './host/context';
import { ThreadGroup } from './host/group';
import { ThreadPool } from './host/pool';

/** Makes a value for each script API, on first need. */
function perApi<Value>(make: (api: ScriptApiName) => Value, made = new Map<ScriptApiName, Value>()) {
  return (api: ScriptApiName): Value => {
    if (!made.has(api)) made.set(api, make(api));
    return made.get(api) as Value;
  };
}

/** Runs scripts in QuickJS on worker threads. Only the contexts of one group share a thread. */
export function createSandbox(limits: Limits): Sandbox {
  const pools = new Map<ScriptApiName, ThreadPool>();
  const poolFor = perApi((api) => new ThreadPool(api, limits), pools);

  function group(): ScriptContexts {
    const threadsFor = perApi((api) => new ThreadGroup(poolFor(api)));
    return { open: (host) => new Context(host, threadsFor(host.dialect.objectModel), limits) };
  }

  return {
    warm: (api) => poolFor(api).warm(),
    open: (host) => group().open(host),
    group,
    close: async () => void (await Promise.all([...pools.values()].map((pool) => pool.close()))),
  };
}
