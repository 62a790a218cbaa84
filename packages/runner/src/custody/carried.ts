import { credentialsOf } from '../auth/credentials';
import type { ResolvedRequest, SentRequest } from '../model/message';
import type { Redactor } from '../redact/redactor';

/** Secrets, each with what a refusal calls it. */
export type Carried = Map<string, string>;

/** A file with a zero byte this early is not text. */
const SNIFFED_BYTES = 8192;

export function addCarried(carried: Carried, secrets: string[], name: string): void {
  for (const secret of secrets) carried.set(secret, name);
}

function inHead({ url, headers }: Pick<SentRequest, 'url' | 'headers'>, redactor: Redactor): Carried {
  const carried: Carried = new Map();
  addCarried(carried, redactor.secretsIn(url), 'a secret in the URL');
  for (const [name, value] of headers) {
    addCarried(carried, [...redactor.secretsIn(name), ...redactor.secretsIn(value, name)], `the header ${name}`);
  }
  return carried;
}

/** The secrets of a request as it leaves, with its auth applied. */
export function carriedBySent(request: SentRequest, redactor: Redactor): Carried {
  const carried = inHead(request, redactor);
  addCarried(carried, redactor.secretsIn(request.body), 'a secret in the body');
  return carried;
}

/** The secrets of a request before auth is applied, with those that only sign it and those in its files. */
export function carriedByResolved(request: ResolvedRequest, redactor: Redactor): Carried {
  const { body, auth = [] } = request;
  const carried = inHead(request, redactor);
  for (const part of body && 'parts' in body ? body.parts : [body]) {
    if (part && 'text' in part) {
      const name = 'name' in part ? String(part.name) : undefined;
      addCarried(carried, redactor.secretsIn(part.text, name), 'a secret in the body');
    } else if (part && 'bytes' in part && !part.bytes.subarray(0, SNIFFED_BYTES).includes(0)) {
      addCarried(carried, redactor.secretsIn(new TextDecoder().decode(part.bytes)), 'a secret in a file');
    }
  }
  for (const { data } of request.messages ?? []) {
    const text = typeof data === 'string' ? data : new TextDecoder().decode(data);
    addCarried(carried, redactor.secretsIn(text), 'a secret in a message');
  }
  for (const credential of auth.flatMap(credentialsOf)) {
    addCarried(carried, redactor.secretsIn(credential, 'Authorization'), 'its auth');
  }
  return carried;
}
