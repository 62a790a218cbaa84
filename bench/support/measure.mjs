import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const POSTERN = fromRoot('apps/mcp-cli/dist/postern.js');
export const NEWMAN = fromRoot('node_modules/newman/bin/newman.js');

/** For the programs that are timed. A variable such as NODE_EXTRA_CA_CERTS slows Node's start, and skews every ratio. */
const env = { PATH: process.env.PATH, HOME: process.env.HOME };

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/**
 * Runs the contestants in turn, round after round, so that a busy machine slows them alike. Each gives a number or an
 * object of numbers, and gets back the medians.
 */
export async function interleaved(rounds, contestants) {
  const samples = Object.entries(contestants).map(([name, measure]) => ({ name, measure, values: [] }));
  for (let round = 0; round < rounds; round++) for (const { measure, values } of samples) values.push(await measure());
  const medians = (values) =>
    typeof values[0] === 'number'
      ? median(values)
      : Object.fromEntries(Object.keys(values[0]).map((key) => [key, median(values.map((value) => value[key]))]));
  return Object.fromEntries(samples.map(({ name, values }) => [name, medians(values)]));
}

/** The resident memory of a running process, in bytes. */
export const residentBytes = (pid) => 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));

/** Runs a Node program to its end, and gives its wall time and peak memory. It must exit with 0. */
export async function wholeProcess(args, options) {
  const probe = fromRoot('bench/support/peak-memory.cjs');
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--require', probe, ...args], {
    env,
    ...options,
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  const reported = child.stdio[3].toArray();
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`node ${args.join(' ')} ended with ${code}`);
  return { time: performance.now() - startedAt, memory: Number((await reported).join('')) };
}

/** Runs any program to its end, and gives its wall time. It must exit with 0. */
export function timeOf(program, args, options) {
  return timed(async () => {
    const [code] = await once(
      spawn(program, args, { env, ...options, stdio: ['ignore', 'ignore', 'inherit'] }),
      'close',
    );
    if (code !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${code}`);
  });
}
