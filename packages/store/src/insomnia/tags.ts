import type { Capture } from '@postern/runner/model';

/** What a tag may add to its collection. Each gives the name of a variable. */
export interface Definitions {
  variable(name: string, value: string, secret?: boolean): string;
  capture(requestId: string, name: string, capture: Omit<Capture, 'variable'>): string;
}

/** A template that has no translation. */
export class Untranslatable extends Error {
  /** `subject` names it in a few words, without braces. */
  constructor(
    readonly subject: string,
    problem: string,
  ) {
    super(`${subject} ${problem}`);
  }
}

/** Gives the placeholder that stands for a tag, without its braces. Each argument is a template. */
type Tag = (parameters: string[], define: Definitions) => string;

const wrong = (tag: string) => new Untranslatable(`The "${tag}" tag`, 'has wrong arguments. Correct it in Insomnia.');

const RESPONSE_PARTS = new Map<string, Capture['part']>([
  ['body', 'body'],
  ['raw', 'body'],
  ['header', 'header'],
  ['url', 'url'],
]);

const response: Tag = ([attribute = '', requestId = '', filter = '', resend = '', maxAge = '60'], define) => {
  const part = RESPONSE_PARTS.get(attribute);
  const written = attribute === 'body' || attribute === 'header' ? filter.trim() : undefined;
  if (!part || !requestId || written === '') throw wrong('response');
  const path = part === 'body' && written?.startsWith('$') ? standardPath(written) : written;
  const maxAgeMs = { always: 0, 'when-expired': (Number(maxAge) || 0) * 1000 }[resend.toLowerCase()];
  const capture = { part, path, maxAgeMs: typeof maxAgeMs === 'number' ? maxAgeMs : undefined };
  return define.capture(requestId, `${requestId}.${written?.replace(/^\$\.*/, '') || attribute}`, capture);
};

/** Insomnia's JSONPath takes any name after a dot, with a backtick before an odd one, and JavaScript's `===`. */
function standardPath(path: string): string {
  return path.replace(/\[(?:[^[\]]|\[[^[\]]*\])*\]|(\.\.?)`?([^.[\]]+)/g, (step, dots?: string, name = '') => {
    if (!dots) return step.replace(/([=!]=)=/g, '$1');
    if (/^(\*|[a-z_]\w*)$/i.test(name)) return dots + name;
    return `${dots === '..' ? dots : ''}['${name}']`;
  });
}

const now: Tag = ([type = 'iso-8601', format = ''], define) => {
  if (/^(millis|ms)$/i.test(type)) return '$timestampMs';
  if (/^(unix|seconds|s)$/i.test(type)) return '$timestamp';
  if (/^iso-8601$/i.test(type)) return '$isoTimestamp';
  if (type === 'custom') return `$localDatetime %${define.variable('now.format', format)}`;
  throw wrong('now');
};

const base64: Tag = ([action = '', ...rest], define) => {
  // Old exports have no kind.
  const [kind = '', text = ''] = rest.length === 1 ? ['normal', ...rest] : rest;
  if (!/^(en|de)code$/.test(action) || !/^(normal|url|hex)$/.test(kind)) throw wrong('base64');
  return `$base64 ${action} ${kind} %${define.variable('base64.input', text)}`;
};

const hash: Tag = ([algorithm = '', encoding = '', text = ''], define) => {
  if (!/^(md5|sha(1|256|384|512))$/.test(algorithm) || !/^(hex|base64)$/.test(encoding)) throw wrong('hash');
  return `$hash ${algorithm} ${encoding} %${define.variable('hash.input', text)}`;
};

const faker: Tag = ([name = '']) => {
  if (!/^\w+$/.test(name)) throw wrong('faker');
  return `$${name}`;
};

/** Nobody can be asked, so the answer is a variable that holds the default. */
const prompt: Tag = ([title = '', _label, preset = '', _storageKey, isMasked], define) =>
  define.variable(`prompt.${title}`, preset, isMasked === 'true');

export const TAGS = new Map<string, Tag>(
  Object.entries({ response, now, base64, hash, faker, prompt, uuid: () => '$guid', timestamp: () => '$timestampMs' }),
);
