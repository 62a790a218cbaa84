// Postman extends the built-in classes with Sugar. Each of its methods starts as a stub that loads it.

/** Filled in by the build: the names that Sugar adds, by `Array`, `Array.prototype` and so on. */
declare const SUGAR_METHODS: Record<string, string[]>;

type Method = (this: unknown, ...args: unknown[]) => unknown;
type Owner = Record<string, Method>;

/** With Sugar these also take a property name, or a value to match, in place of a function. */
const ENHANCED = ['map', 'filter', 'every', 'some', 'find', 'findIndex'];

const arrays = Array.prototype as unknown as Owner;
const stubs = new Map<Owner, string[]>();
/** Sugar's own versions of the methods. */
const loaded = new Map<Owner, Owner>();

function define(owner: Owner, name: string, value: Method): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** `load` must require Sugar. */
export function installSugar(load: () => void): void {
  for (const [path, names] of Object.entries(SUGAR_METHODS)) {
    const [className = '', isPrototype] = path.split('.');
    const builtIn = Reflect.get(globalThis, className);
    const owner: Owner = isPrototype ? builtIn.prototype : builtIn;
    const missing = names.filter((name) => !Object.hasOwn(owner, name));
    stubs.set(owner, missing);
    for (const name of missing) {
      define(owner, name, function stub(...args) {
        load();
        return (loaded.get(owner) as Owner)[name]?.apply(this, args);
      });
    }
  }
  for (const name of ENHANCED) {
    const native = arrays[name] as Method;
    define(arrays, name, function (rule, context) {
      if (typeof rule === 'function') return native.call(this, rule, context);
      load();
      return (loaded.get(arrays) as Owner)[name]?.call(this, rule, context);
    });
  }
}

/**
 * Sugar adds only what is missing, and replaces some of the language's methods with older ones. So it is loaded
 * without the stubs, and afterwards everything is put back as it was.
 */
export function loadSugar(run: () => void): void {
  const before = [...stubs].map(([owner, names]) => {
    const descriptors = Object.getOwnPropertyDescriptors(owner);
    for (const name of names) delete owner[name];
    return { owner, descriptors };
  });
  try {
    run();
  } finally {
    for (const { owner, descriptors } of before) {
      loaded.set(owner, Object.create(null, Object.getOwnPropertyDescriptors(owner)));
      Object.defineProperties(owner, descriptors);
    }
  }
}
