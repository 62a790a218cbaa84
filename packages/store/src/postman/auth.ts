import type { Auth } from '@postern/runner/model';
import * as z from 'zod';
import { keyword, listOf, mapAsRows } from '../files/fields';
import { asText, isRecord } from '../files/values';
import { flattenOAuth2 } from './oauth2';
import { row } from './rows';

/** v3 lists its schemes, each with `credentials`. v2 has one, with its parameters under the name of its type. */
function firstScheme(saved: unknown) {
  const scheme: unknown = Array.isArray(saved) ? saved[0] : saved;
  if (!isRecord(scheme)) return { type: scheme };
  return { type: scheme.type, parameters: mapAsRows(scheme.credentials ?? scheme[asText(scheme.type) ?? '']) };
}

export const auth = z
  .preprocess(firstScheme, z.object({ type: keyword, parameters: listOf(row) }))
  .transform(({ type, parameters }) =>
    toAuth(type, Object.fromEntries(parameters.map(({ key, value }) => [key, value]))),
  );

const isBlank = (type: string, parameters: Record<string, string>) =>
  ['ntlm', 'edgegrid', 'asap'].includes(type) &&
  !Object.entries(parameters).some(([name, value]) => value && /user|password|token|secret|key/i.test(name));

function toAuth(type: string, parameters: Record<string, string>): Auth | undefined {
  const { token = '', key = '', value = '' } = parameters;
  const { username = '', password = '', ...others } = parameters;
  switch (type) {
    case '':
    case 'inherit':
      return undefined;
    case 'noauth':
      return { type: 'none' };
    case 'bearer':
      return { type, token };
    case 'basic':
      return { type, username, password };
    case 'digest':
      return { type, username, password, parameters: others };
    case 'apikey':
      return { type, key, value, in: parameters.in === 'query' ? 'query' : 'header' };
    case 'oauth2':
      return { type, parameters: flattenOAuth2(parameters) };
    case 'oauth1':
    case 'hawk':
    case 'awsv4':
    case 'jwt':
      return { type, parameters };
    default:
      // A scheme that was chosen and never filled in sends nothing in Postman either.
      return isBlank(type, parameters) ? { type: 'none' } : { type: 'unsupported', name: type };
  }
}
