// What `require` gives in Bruno, where that differs from the embedded library of the name.
import { call, SandboxError } from '../../bridge';
import { forgetFiles, library, requireModule } from '../../libraries/require';
import { current } from '../../state';
import { createAxios } from './axios';

type JwtMethod = 'sign' | 'verify' | 'decode';

/** The library needs Node's crypto, so it runs on the host. */
function jwt(method: JwtMethod, args: unknown[]): unknown {
  const { value, error } = call('jwt', method, args);
  if (error) throw Object.assign(new Error(error.message), { name: error.name });
  return value;
}

function withCallback(method: JwtMethod) {
  return (...args: unknown[]) => {
    const callback = typeof args.at(-1) === 'function' && (args.pop() as (error: unknown, value?: unknown) => void);
    if (!callback) return jwt(method, args);
    let value: unknown;
    try {
      value = jwt(method, args);
    } catch (error) {
      return callback(error);
    }
    return callback(null, value);
  };
}

const jsonwebtoken = { sign: withCallback('sign'), verify: withCallback('verify'), decode: withCallback('decode') };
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
