import type { ApiChange, ApiDefinition, ApiManagement, ApiSelector, ApiVariables } from '@postern/protocol';
import { cutText } from '@postern/protocol/results';
import { PosternError } from '@postern/runner/model';
import type { ApiStore } from '@postern/store';
import type { Call } from '../call/call';
import { handle } from '../call/handler';
import type { Runtime } from '../call/runtime';
import { identifier, type Safe, words } from '../show/shown';
import type { ApiState } from './state';

const labelOf = ({ id = '', name = id }: ApiSelector) => name;

/** Fails unless the policy allows the change and, if the operator wants that, the person agrees. */
function permit(call: Call, verb: string, subject: string, details?: object): Promise<void> {
  const { label, body } = call.show;
  const end = () => (details ? words`: ${cutText(body(JSON.stringify(details)), 1000)}` : words`.`);
  return call.permitChange(subject, () => words`${label(verb)} "${label(subject)}" in the API store${end()}`);
}

/** The store compares a new value with the old one as it was shown, to tell a mask that was sent back from a change. */
const asShown =
  ({ show }: Call) =>
  <Value>(value: Value) =>
    show.labels(value) as Value;

/** The tools that change the store's APIs. */
export function storeManagement(state: ApiState, store: ApiStore, runtime: Runtime): ApiManagement {
  /** The entry in the file. One that is not served can be named only if it is invalid, to mend or delete it. */
  async function entryOf(selector: ApiSelector): Promise<ApiSelector> {
    const catalogue = await state.current();
    const { id, name } = selector;
    const isValid = catalogue.unfiltered.some((api) =>
      id === undefined ? [api.name, api.savedName].includes(name ?? '') : api.id === id,
    );
    if (!isValid) return id === undefined ? { name } : { id };
    const api = await catalogue.get(selector);
    if (catalogue.storedWithId(api.id) === api) return { id: api.id, name: api.savedName };
    throw new PosternError('read_only', `"${api.name}" comes from an OpenAPI document, which tools cannot change.`);
  }

  async function check({ name, base_url }: Partial<ApiDefinition>, ownId?: string): Promise<void> {
    const other = (await state.current()).unfiltered.find((api) => api.name === name);
    if (other && other.id !== ownId) {
      throw new PosternError(
        'name_taken',
        `An API named "${name}" exists already. Choose another name, or use update_api.`,
      );
    }
    if (base_url === undefined || /^(https?:\/\/\S|\$\{)/i.test(base_url)) return;
    throw new PosternError('invalid_arguments', '"base_url" must start with http://, https:// or a variable.');
  }

  async function report(entry: { id: string; name: string }, { show }: Call, isKept = true): Promise<Safe<ApiChange>> {
    const api = (await state.current()).storedWithId(entry.id);
    const change = { id: identifier(entry.id), name: show.label(entry.name) };
    if (!isKept) return change;
    const warnings = api?.undefinedVariables().map((name) => `\${${name}} has no value yet. Give it with set_var.`) ?? [
      'It is saved, but ‹include› or ‹exclude› keeps it from being served.',
    ];
    return { ...change, warnings: show.labels(warnings) };
  }

  return {
    addApi: handle(runtime, async (definition, call) => {
      await check(definition);
      await permit(call, 'Add', definition.name, definition);
      return report(await store.add(definition), call);
    }),
    updateApi: handle(runtime, async ({ changes, ...selector }, call) => {
      const entry = await entryOf(selector);
      await check(changes, entry.id);
      await permit(call, 'Change', labelOf(entry), changes);
      return report(await store.update(entry, changes, asShown(call)), call);
    }),
    deleteApi: handle(runtime, async (selector, call) => {
      const entry = await entryOf(selector);
      await permit(call, 'Delete', labelOf(entry));
      return report(await store.remove(entry), call, false);
    }),
    setApiStatus: handle(runtime, async ({ status, ...selector }, call) => {
      const entry = await entryOf(selector);
      await permit(call, 'Change', labelOf(entry), { status });
      return report(await store.update(entry, { status }), call);
    }),
  };
}

export function storeVariables(state: ApiState, store: ApiStore, runtime: Runtime, canChange: boolean): ApiVariables {
  const reading: ApiVariables = {
    listVariables: handle(runtime, async (_input, { show }) => {
      const { contents } = await state.current();
      const names = [...(contents?.variables.keys() ?? [])];
      const shown = names.map((name) => [name, show.label(contents?.concealVariable(name) ?? '')] as const);
      return { variables: Object.fromEntries(shown) };
    }),
    getVariable: handle(runtime, async ({ key }, { show }) => {
      const value = (await state.current()).contents?.concealVariable(key);
      if (value !== undefined) return { key: identifier(key), value: show.label(value) };
      throw new PosternError('unknown_variable', `There is no variable "${key}". list_vars shows them all.`);
    }),
  };
  if (!canChange) return reading;
  return {
    ...reading,
    setVariable: handle(runtime, async ({ key, value }, call) => {
      await state.current();
      await permit(call, 'Set the variable', key, { [key]: value });
      await store.setVariable(key, value, asShown(call));
      await state.current();
    }),
    deleteVariable: handle(runtime, async ({ key }, call) => {
      await permit(call, 'Delete the variable', key);
      await store.deleteVariable(key);
      await state.current();
    }),
  };
}
