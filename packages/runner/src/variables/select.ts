import { isSafeNumber, LosslessNumber, parse, stringify } from 'lossless-json';
import { pathSteps, valueAt } from './path';

/** A number that would lose digits stays as it was written. */
const parseNumber = (digits: string) => (isSafeNumber(digits) ? Number(digits) : new LosslessNumber(digits));

/** The values that a JSONPath selects. Throws if it is malformed. */
async function selectJson(document: unknown, path: string): Promise<unknown[]> {
  const steps = pathSteps(path.slice(1));
  if (steps) return [valueAt(document, steps)].filter((value) => value !== undefined);
  const { JSONPathEnvironment } = await import('json-p3');
  const environment = new JSONPathEnvironment();
  // A regular expression could hold up the thread for any time.
  for (const name of ['match', 'search']) environment.functionRegister.delete(name);
  return environment.query(path.replace(/(?<!\.)\.\[/g, '['), document as never).values();
}

/** The texts that an XPath selects. Throws if either is malformed. */
async function selectXml(xml: string, path: string): Promise<string[]> {
  const [{ default: xmldom }, { default: xpath }] = await Promise.all([import('@xmldom/xmldom'), import('xpath')]);
  const document = new xmldom.DOMParser({ onError: () => {} }).parseFromString(xml, 'text/xml');
  const found = xpath.select(path, document as never);
  return Array.isArray(found) ? found.map((node) => node.textContent ?? '') : [String(found)];
}

/**
 * What a JSONPath, which starts with `$`, or an XPath selects in a body: one text bare, and anything else as JSON.
 * `undefined` if nothing matches, or the body or the path is malformed.
 */
export async function selectText(body: string, path: string): Promise<string | undefined> {
  try {
    const found = path.startsWith('$')
      ? await selectJson(parse(body, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }), path)
      : await selectXml(body, path);
    const value = found.length > 1 ? found : found[0];
    return typeof value === 'string' ? value : stringify(value);
  } catch {
    return undefined;
  }
}
