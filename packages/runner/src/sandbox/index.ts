import type { Limits } from '../model/limits';
import type { Sandbox } from './contract';
import { Context } from './host/context';
import { ThreadPool } from './host/pool';

/** Runs scripts in QuickJS. Each open context has a worker thread to itself, so no run can hold up another. */
export function createSandbox(limits: Limits): Sandbox {
  const pool = new ThreadPool(limits);
  return {
    warm: () => pool.warm(),
    open: (host) => new Context(host, pool, limits),
    close: () => pool.close(),
  };
}
