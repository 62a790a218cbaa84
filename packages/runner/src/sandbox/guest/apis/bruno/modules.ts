// What `require` gives in Bruno, where that differs from the embedded library of the name.
import { SandboxError } from '../../bridge';
import { jsonwebtoken } from '../../libraries/jwt';
import { forgetFiles, library, requireModule } from '../../libraries/require';
import { current } from '../../state';
import { createAxios } from './axios';

const axios = createAxios();

const NODE_ONLY = ['fs', 'fs/promises', 'crypto', 'child_process', 'http', 'https', 'net', 'zlib'];

const refuse = (name: string) => () => {
  throw new SandboxError(
    'script_unsupported',
    `require('${name}') needs Bruno's developer mode. Scripts here run in a sandbox, as in its safe mode: use crypto-js, bru.sendRequest, or require('./file.json').`,
  );
};

export const MODULES = {
  ...Object.fromEntries(NODE_ONLY.flatMap((name) => [name, `node:${name}`]).map((name) => [name, refuse(name)])),
  ajv: () => library('ajv8').Ajv,
  'ajv-formats': () => library('ajv8').addFormats,
  axios: () => axios,
  jsonwebtoken: () => jsonwebtoken,
  nanoid: () => library('nanoid'),
  uuid: () => library('uuid11'),
};

/** `bru.cwd()` is `/`, so a path that a script builds from it starts at the collection's root. */
export function requireFromRoot(request: unknown): unknown {
  // A module runs once in each phase, so that it may read `res` or declare tests as it loads.
  current.phase.get(forgetFiles, forgetFiles);
  return requireModule(String(request).replace(/^\/+/, './'));
}
