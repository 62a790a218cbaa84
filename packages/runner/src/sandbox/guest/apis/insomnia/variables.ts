import { VariableScope } from '../../pm/variables';
import { run, taskInfo } from '../../state';
import { Variables } from '../../variables';

/** Scripts write `{{ _.name }}` too. */
const plainPlaceholders = (text: string) => text.replace(/\{\{\s*(?:_\.)?([^{}\s]+)\s*\}\}/g, '{{$1}}');

class Scope extends VariableScope {
  override replaceIn(template: unknown): unknown {
    return super.replaceIn(typeof template === 'string' ? plainPlaceholders(template) : template);
  }
}

export const variables = new Scope('local');
export const baseEnvironment = new Scope('collection');
const subEnvironment = new Scope('environment');

/** With no sub-environment chosen, the environment is the base. Overrides stand in the environment's own scope. */
const baseAsEnvironment = Object.assign(new Variables('collection', ['environment', 'collection']), {
  name: 'Base Environment',
  replaceIn: (template: unknown) => variables.replaceIn(template),
});

export const currentEnvironment = () => (run.environmentName === undefined ? baseAsEnvironment : subEnvironment);

const folderVariables = new Scope('folder');

/** The folders above the request. They share one set of variables, in which the innermost folder counts. */
export const parentFolders = {
  get(name: unknown) {
    if (taskInfo().location.slice(1, -1).includes(String(name))) return { name, environment: folderVariables };
    throw new Error(`No folder above this request is called "${name}"`);
  },
  getByName: (name: unknown) => parentFolders.get(name),
  findValue: (key: unknown) => folderVariables.get(key),
  getEnvironments: () =>
    taskInfo()
      .location.slice(1, -1)
      .map(() => folderVariables),
};
