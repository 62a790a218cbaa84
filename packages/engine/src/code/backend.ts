import type { CodeBackend, ToolOptions } from '@postern/protocol';
import { handle } from '../call/handler';
import type { Runtime } from '../call/runtime';
import type { CodeRunner } from './runner';

/** `others` are the backends whose tools the code can call. All else loads with the first call. */
export function createCodeBackend(others: ToolOptions, runtime: Runtime): CodeBackend {
  let loading: Promise<CodeRunner> | undefined;
  const runner = () => (loading ??= import('./runner').then(({ CodeRunner }) => CodeRunner.open(others)));
  return {
    features: { apis: Boolean(others.apis), readOnly: runtime.policy.readOnly, readOnlyCallers: true },
    runCode: handle(runtime, async (input, call) => (await runner()).run(input, call)),
  };
}
