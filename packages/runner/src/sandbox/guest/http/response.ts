import type { Header } from '../../../model/message';
import type { ResponseSummary } from '../../messages';
import { call, parse } from '../bridge';
import { current } from '../state';

/** The quick check parses the body outside the limit on a script's memory. */
const QUICK_SCHEMA_BYTES = 8 * 1024 * 1024;

export type Reviver = Parameters<typeof parse>[1];

export function jsonOrText(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return text;
  }
}

export function parseJson(text: string, reviver?: Reviver): unknown {
  try {
    return parse(text, reviver);
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    // QuickJS's message can quote the start of a word, which may be part of a secret.
    const reason = text.trim() ? cause.message.replace(/: '.*/s, '') : 'the body is empty';
    throw Object.assign(new SyntaxError(`The response is not JSON: ${reason}`), { name: 'JSONError' });
  }
}

/** A response that the host holds. Its headers and body are fetched when they are first read. */
export interface ResponseReader extends Omit<ResponseSummary, 'id'> {
  headers(): Header[];
  text(): string;
  base64(): string;
  /** A quick `true` where the body is sure to fit this JSON Schema, given as JSON. `false` says nothing. */
  fitsSchema?(schema: string): boolean;
}

export function readerOf({ id, code, status, time, size }: ResponseSummary): ResponseReader {
  let text: string | undefined;
  return {
    code,
    status,
    time,
    size,
    headers: () => call('headers', id),
    text: () => (text ??= call('text', id)),
    base64: () => call('base64', id),
    fitsSchema: (schema) => size <= QUICK_SCHEMA_BYTES && call('fitsSchema', id, schema),
  };
}

/** The response to the saved request, once there is one. */
export function phaseResponse(): ResponseReader | undefined {
  const { response } = current.task;
  return response && current.phase.get(phaseResponse, () => readerOf(response));
}
