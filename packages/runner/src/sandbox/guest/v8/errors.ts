export function captureStackTrace(error: object): void {
  Object.defineProperty(error, 'stack', { value: new Error().stack, writable: true, configurable: true });
}

/** Puts an error's name and message at the top of its stack. A script's `x.stack` is read as `__headed(x).stack`. */
export function headed(value: unknown): unknown {
  if (value instanceof Error && typeof value.stack === 'string' && value.stack.startsWith('    at ')) {
    Reflect.set(value, 'stack', `${Error.prototype.toString.call(value)}\n${value.stack}`);
  }
  return value;
}
