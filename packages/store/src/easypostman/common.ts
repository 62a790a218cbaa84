import type { Auth, Scripts } from '@postern/runner/model';
import * as z from 'zod';
import { keyword, optionalText, text } from '../files/fields';

/** The fields that groups and requests share. */
export const common = z.object({
  id: text,
  name: text,
  description: text,
  prescript: text,
  postscript: text,
  authType: optionalText,
  authToken: text,
  authUsername: text,
  authPassword: text,
  authApiKeyName: text,
  authApiKeyValue: text,
  authApiKeyPlacement: keyword,
});

type CommonFields = z.output<typeof common>;

export function readCommon(fields: CommonFields) {
  const { id, name, description, prescript, postscript } = fields;
  const scripts: Scripts = {};
  if (prescript.trim()) scripts.prerequest = [prescript];
  if (postscript.trim()) scripts.test = [postscript];
  return { id, name, description, scripts, auth: readAuth(fields) };
}

function readAuth(fields: CommonFields): Auth | undefined {
  const { authUsername: username, authPassword: password, authApiKeyName: key, authApiKeyValue: value } = fields;
  switch (fields.authType?.trim().toLowerCase()) {
    case undefined:
    case 'inherit auth from parent':
      return undefined;
    case 'bearer token':
      return { type: 'bearer', token: fields.authToken };
    case 'basic auth':
      return { type: 'basic', username, password };
    case 'digest auth':
      return { type: 'digest', username, password };
    case 'api key':
      return { type: 'apikey', key, value, in: fields.authApiKeyPlacement === 'query params' ? 'query' : 'header' };
    default:
      return { type: 'none' };
  }
}
