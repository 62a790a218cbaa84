import type { Auth, Scripts } from '@postern/runner/model';
import * as z from 'zod';
import { optionalText, text } from '../files/fields';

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
  authApiKeyPlacement: text,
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
  switch (fields.authType) {
    case undefined:
    case 'Inherit auth from parent':
      return undefined;
    case 'Bearer Token':
      return { type: 'bearer', token: fields.authToken };
    case 'Basic Auth':
      return { type: 'basic', username, password };
    case 'Digest Auth':
      return { type: 'digest', username, password };
    case 'API Key':
      return { type: 'apikey', key, value, in: fields.authApiKeyPlacement === 'Query Params' ? 'query' : 'header' };
    default:
      return { type: 'none' };
  }
}
