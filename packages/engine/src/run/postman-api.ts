import { existsSync } from 'node:fs';
import type { Header } from '@postern/runner/model';
import type { Source } from '@postern/store';
import type { Runtime } from '../call/runtime';
import type { Reading } from '../sources/reading';
import type { RunSettings } from './options';

const DEFAULT_URL = 'https://api.postman.com';
const OLDER_URL = 'https://api.getpostman.com';
/** The owner's number, then the id. */
const UID = /^[\da-z]+-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** With a key for Postman's API, a collection or an environment may be named by its UID. */
export function locateInPostman<Given extends Source | undefined>(
  source: Given,
  kind: 'collections' | 'environments',
  { postmanApiKey, postmanApiUrl = DEFAULT_URL }: RunSettings,
): Given | string {
  const isUid = postmanApiKey && typeof source === 'string' && UID.test(source) && !existsSync(source);
  return isUid ? `${postmanApiUrl.replace(/\/$/, '')}/${kind}/${source}` : source;
}

/** Sends the key to Postman's API, and to no other origin. One in the URL's `apikey` beats that of the options. */
export function withPostmanKey(reading: Reading, settings: RunSettings, runtime: Runtime): Reading {
  const { postmanApiKey, postmanApiUrl } = settings;
  const origins = postmanApiUrl ? [new URL(postmanApiUrl).origin] : [DEFAULT_URL, OLDER_URL];
  const bind = (key: string) => runtime.bindings.bind(key, { name: "the key of Postman's API", origins });
  if (postmanApiKey) bind(postmanApiKey);
  return {
    ...reading,
    fetch(address, headers: Header[] = []) {
      const url = new URL(address);
      const key = url.searchParams.get('apikey') || postmanApiKey;
      if (!key || !origins.includes(url.origin)) return reading.fetch(address, headers);
      bind(key);
      url.searchParams.delete('apikey');
      return reading.fetch(url.href, [...headers, ['X-Api-Key', key]]);
    },
  };
}
