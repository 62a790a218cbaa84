import jwt from 'jsonwebtoken';
import type { HostCalls } from '../messages';

const METHODS = new Map<string, (...args: never[]) => unknown>([
  ['sign', jwt.sign],
  ['verify', jwt.verify],
  ['decode', jwt.decode],
]);

/** A script's `Buffer` arrives as its JSON. */
function revive(value: unknown): unknown {
  const { type, data } = Object(value);
  return type === 'Buffer' && Array.isArray(data) ? Buffer.from(data) : (value ?? undefined);
}

/** For scripts, whose sandbox lacks the ciphers. An error keeps its name, by which scripts tell an expired token. */
export const callJwt: HostCalls['jwt'] = (method, args) => {
  try {
    return { value: METHODS.get(method)?.(...(args.slice(0, 3).map(revive) as never[])) };
  } catch (error) {
    const { name, message } = error as Error;
    return { error: { name, message } };
  }
};
