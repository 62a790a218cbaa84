import { rearranging } from '../show/shown';
import type { Outcome } from './reporter';

/** What reports leave out of the requests and responses that they show. */
export interface Omissions {
  /** All, or those of these names. */
  headers?: boolean | string[];
  requestBody?: boolean;
  responseBody?: boolean;
}

function kept<T extends object>(headers: T, omitted: Omissions['headers'] = []): T {
  if (typeof omitted === 'boolean') return omitted ? ({} as T) : headers;
  const names = omitted.map((name) => name.toLowerCase());
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name.toLowerCase()))) as T;
}

export const omitting = ({ headers, requestBody, responseBody }: Omissions = {}) =>
  rearranging((outcome: Outcome): Outcome => {
    const messages = outcome.entry.messages?.map((message) =>
      (message.direction === 'in' ? responseBody : requestBody) ? { ...message, data: '' } : message,
    );
    const entry = messages ? { ...outcome.entry, messages } : outcome.entry;
    if (!outcome.details) return messages ? { ...outcome, entry } : outcome;
    const { sent, response } = outcome.details;
    const details = {
      ...outcome.details,
      ...(sent && { sent: { ...sent, headers: kept(sent.headers, headers), ...(requestBody && { body: '' }) } }),
      response: response && { headers: kept(response.headers, headers), body: responseBody ? '' : response.body },
    };
    return { ...outcome, entry, details };
  });
