import { pathSteps, valueAt } from '../../../../variables/path';
import { jsonOrText } from '../../http/response';
import { library } from '../../libraries/require';

export const xml = () => library('xml');

/** A path that names one place gives the value there, and any other gives a list. */
export function jsonPath(value: unknown, expression: unknown): unknown {
  const document = typeof value === 'string' ? jsonOrText(value) : value;
  const written = String(expression).trim();
  const path = /^[$]/.test(written) ? written : `$${/^[.[]/.test(written) ? '' : '.'}${written}`;
  const steps = pathSteps(path.slice(1));
  if (steps) return valueAt(document, steps);
  const query = library('jsonpath').compile(path.replace(/(?<!\.)\.\[/g, '['));
  const found = query.query(document).values();
  return query.singularQuery() ? found[0] : found;
}

/** One match gives its text, several give a list, and none gives `null`. */
export function xpath(value: unknown, expression: unknown): unknown {
  const { DOMParser, select } = xml();
  const document =
    typeof value === 'string' ? new DOMParser({ onError() {} }).parseFromString(value, 'text/xml') : value;
  const found = select(String(expression), document);
  if (!Array.isArray(found)) return found;
  const texts = found.map((node) => node.textContent);
  return texts.length > 1 ? texts : (texts[0] ?? null);
}
