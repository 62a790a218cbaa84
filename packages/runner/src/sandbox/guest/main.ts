/// <reference path="../embedded.d.ts" />
// The entry of the code that runs inside QuickJS. The worker calls its exported functions.
import api from 'embedded:api';
import type { Scope } from '../../model/dialect';
import { Scopes } from '../../variables/scopes';
import type { LibraryName } from '../libraries';
import { type Answer, type GuestScript, type GuestSetup, type GuestTask, SUSPENDED } from '../messages';
import { call, compile, parse, SandboxError, stringify, takeTouched } from './bridge';
import { closeConsole } from './console';
import { fail } from './errors';
import { attempt, clearEvents, runEvents, type Waiting, watch } from './events';
import { forgetScriptGlobals, installGlobals } from './globals/install';
import { seedRandom } from './globals/random';
import { addModules, library } from './libraries/require';
import { current, Memo, run as state } from './state';
import { failUnfinishedTests } from './tests';
import { rememberMatches } from './v8/matches';
import { restoreData, settleObjects } from './variables';

installGlobals(api);
addModules(api);

let running: Waiting<string>;

export function run(lines: string): string {
  const end = lines.indexOf('\n');
  current.infoJson = lines.slice(end);
  running = runTask(parse(lines.slice(0, end)));
  return advance({});
}

export function resume(json: string): string {
  return advance(parse(json));
}

function advance(answer: Answer): string {
  const { done, value } = running.next(answer);
  return done ? value : `${SUSPENDED}${value ?? ''}`;
}

function* runTask(task: GuestTask): Waiting<string> {
  if (task.setup) setUp(task.setup);
  if (task.scopes) {
    for (const [scope, values] of Object.entries(task.scopes)) state.scopes.values[scope as Scope] = new Map(values);
  }
  current.task = task;
  current.outcome = { tests: [], console: [] };
  current.phase = new Memo();

  for (const script of task.scripts) {
    if (script !== task.scripts[0]) call('restartClock');
    if (!(yield* runScript(script)) || current.outcome.skipRequest) break;
    if (api.errorEndsPrerequest && task.phase === 'prerequest' && current.outcome.error) break;
    if (task.bail && (current.outcome.error || current.outcome.tests.some((test) => !test.passed))) break;
  }
  if (task.phase === 'prerequest') attempt(() => (current.outcome.request = api.changedRequest?.()));
  if (!state.dialect.lastingGlobals) forgetScriptGlobals();
  return report();
}

/** What a script had done when it reached a limit. */
export function salvage(stack: string): string {
  current.outcome.error = { code: 'script_error', message: '', stack: `${stack}\n${current.code}` };
  return report();
}

export function preload(name: string): string {
  library(name.slice('library:'.length) as LibraryName);
  return '';
}

function setUp({ seed, scopes, ...settings }: GuestSetup): void {
  seedRandom(seed);
  Object.assign(state, settings, { scopes: Scopes.from(scopes) });
  api.beginRun?.();
}

/** `false` means that a limit has been reached. */
function* runScript({ code, owner, parameters, readsLastMatch }: GuestScript): Waiting<boolean> {
  if (readsLastMatch) rememberMatches();
  current.code = code;
  current.owner = owner;
  current.script = new Memo();
  let ended = false;
  const end = (returned: unknown) => {
    ended = true;
    api.endScript?.(returned);
  };

  let result: unknown;
  try {
    const body = compile<(...args: unknown[]) => unknown>(code);
    result = body.apply(globalThis, parameters?.map((name) => Reflect.get(globalThis, name)) as unknown[]);
  } catch (error) {
    fail(error);
  }
  if (result instanceof Promise) watch(result.catch(fail).then(end));
  else attempt(() => end(result));

  const withinLimits = yield* runEvents();
  clearEvents();
  attempt(settleObjects);
  restoreData();
  failUnfinishedTests();
  if (!ended)
    fail(new SandboxError('script_stalled', 'The script waits for a promise that nothing is left to settle.'));
  return withinLimits;
}

function report(): string {
  closeConsole();
  current.outcome.touched = takeTouched();
  return stringify(current.outcome);
}
