import { substitute } from '../../../../variables/template';
import { call } from '../../bridge';
import { run } from '../../state';
import { Variables } from '../../variables';

export const globalVariables = new Variables('local', ['local']);
export const requestVariables = new Variables('request', ['request']);
export const fileVariables = new Variables('collection', ['collection']);
export const environment = new Variables('environment', ['environment', 'global']);

/** The text of any placeholder, as a request would have it. */
export const dynamic = (name: string) => call('dynamicVariable', name);

export const substituted = (text: string) => substitute(text, dynamic, run);

/** A missing variable reads as `null`. */
export const reader = (variables: Variables) => ({ get: (name: unknown) => variables.get(name) ?? null });

const generator =
  (name: string) =>
  (...parameters: unknown[]) =>
    dynamic(`$random.${name}(${parameters.map(Number).join(', ')})`);

export const random = {
  get uuid() {
    return dynamic('$random.uuid');
  },
  get email() {
    return dynamic('$random.email');
  },
  integer: (...range: unknown[]) => Number(generator('integer')(...range)),
  float: (...range: unknown[]) => Number(generator('float')(...range)),
  alphabetic: generator('alphabetic'),
  alphanumeric: generator('alphanumeric'),
  hexadecimal: generator('hexadecimal'),
};
