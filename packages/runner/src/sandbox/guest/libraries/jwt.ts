import { call } from '../bridge';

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

export const jsonwebtoken = {
  sign: withCallback('sign'),
  verify: withCallback('verify'),
  decode: withCallback('decode'),
};
