import type {
  ApiChange,
  ApiDefinition,
  ApiManagement,
  ApiSelector,
  ApiVariables,
  CallContext,
} from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { ApiStore } from '@postern/store';
import type { ApiState } from './state';
import { StoreApi } from './store-api';

/** Asks the person, if the operator wants that, and throws unless they agree. */
export type ConfirmChange = (context: CallContext, verb: string, subject: string, details?: object) => Promise<unknown>;

const labelOf = ({ id = '', name = id }: ApiSelector) => name;

/** The tools that change the store's APIs. */
export function storeManagement(state: ApiState, store: ApiStore, confirm: ConfirmChange): ApiManagement {
  /** The entry in the file. One that is not served can be named only if it is invalid, to mend or delete it. */
  async function entryOf(selector: ApiSelector): Promise<ApiSelector> {
    const catalogue = await state.current();
    const { id, name } = selector;
    const isValid = catalogue.unfiltered.some((api) =>
      id === undefined ? [api.name, api.savedName].includes(name ?? '') : api.id === id,
    );
    if (!isValid) return id === undefined ? { name } : { id };
    const api = await catalogue.get(selector);
    if (api instanceof StoreApi) return { id: api.id, name: api.savedName };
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

  async function report({ id, name }: { id: string; name: string }, isKept = true): Promise<ApiChange> {
    const api = (await state.current()).find({ id });
    if (!isKept) return { id, name };
    if (!(api instanceof StoreApi))
      return { id, name, warnings: ['It is saved, but --include or --exclude keeps it from being served.'] };
    return {
      id,
      name,
      warnings: api.undefinedVariables().map((variable) => `\${${variable}} has no value yet. Give it with set_var.`),
    };
  }

  return {
    async addApi(definition, context) {
      await check(definition);
      await confirm(context, 'Add', definition.name, definition);
      return report(await store.add(definition));
    },
    async updateApi({ changes, ...selector }, context) {
      const entry = await entryOf(selector);
      await check(changes, entry.id);
      await confirm(context, 'Change', labelOf(entry), changes);
      return report(await store.update(entry, changes, state.hide));
    },
    async deleteApi(selector, context) {
      const entry = await entryOf(selector);
      await confirm(context, 'Delete', labelOf(entry));
      return report(await store.remove(entry), false);
    },
    async setApiStatus({ status, ...selector }, context) {
      const entry = await entryOf(selector);
      await confirm(context, 'Change', labelOf(entry), { status });
      return report(await store.update(entry, { status }));
    },
  };
}

/** Without `confirm`, they can only be read. */
export function storeVariables(state: ApiState, store: ApiStore, confirm?: ConfirmChange): ApiVariables {
  const reading: ApiVariables = {
    async listVariables() {
      const { contents } = await state.current();
      const names = [...(contents?.variables.keys() ?? [])];
      return {
        variables: state.hide(Object.fromEntries(names.map((name) => [name, contents?.concealVariable(name) ?? '']))),
      };
    },
    async getVariable({ key }) {
      const value = (await state.current()).contents?.concealVariable(key);
      if (value !== undefined) return { key, value: state.hide(value) };
      throw new PosternError('unknown_variable', `There is no variable "${key}". list_vars shows them all.`);
    },
  };
  if (!confirm) return reading;
  return {
    ...reading,
    async setVariable({ key, value }, context) {
      await confirm(context, 'Set the variable', key, { [key]: value });
      await store.setVariable(key, value, state.hide);
      await state.current();
    },
    async deleteVariable({ key }, context) {
      await confirm(context, 'Delete the variable', key);
      await store.deleteVariable(key);
      await state.current();
    },
  };
}
