import type { Limits } from '../model/limits';
import type { ScriptApiName } from '../model/script-apis';
import type { Sandbox } from './contract';
import { Context } from './host/context';
import { ThreadPool } from './host/pool';

/** Runs scripts in QuickJS. Each open context has a worker thread to itself, so no run can hold up another. */
export function createSandbox(limits: Limits): Sandbox {
  const pools = new Map<ScriptApiName, ThreadPool>();
  const poolFor = (api: ScriptApiName) => {
    const pool = pools.get(api) ?? new ThreadPool(api, limits);
    pools.set(api, pool);
    return pool;
  };
  return {
    warm: (api) => poolFor(api).warm(),
    open: (host) => new Context(host, poolFor(host.dialect.objectModel), limits),
    close: async () => void (await Promise.all([...pools.values()].map((pool) => pool.close()))),
  };
}
