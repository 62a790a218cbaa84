import { phaseRequest } from '../../http/request';
import { taskInfo } from '../../state';
import { environment, reader, requestVariables, substituted } from './variables';

/** JetBrains has an object here before sending, and a function afterwards. This is both. */
function template(raw: () => string) {
  const filled = () => substituted(raw());
  return Object.assign(() => filled(), { getRaw: raw, tryGetSubstituted: filled, toString: filled });
}

function bodyText(): string {
  const { body } = phaseRequest();
  if (body?.mode === 'graphql') return [body.query, body.variables].filter(Boolean).join('\n\n');
  return body?.mode === 'raw' ? body.text : '';
}

const headers = () =>
  (phaseRequest().headers ?? []).map(({ key, value }) => ({
    name: key,
    value: () => substituted(value),
    getRawValue: () => value,
    tryGetSubstitutedValue: () => substituted(value),
  }));

export const request = {
  variables: { ...reader(requestVariables), set: (name: unknown, value: unknown) => requestVariables.set(name, value) },
  environment: reader(environment),
  get method() {
    return phaseRequest().method;
  },
  url: template(() => phaseRequest().url),
  body: template(bodyText),
  headers: {
    all: headers,
    findByName: (wanted: unknown) =>
      headers().find(({ name }) => name.toLowerCase() === String(wanted).toLowerCase()) ?? null,
  },
  iteration: () => taskInfo().iteration,
};
