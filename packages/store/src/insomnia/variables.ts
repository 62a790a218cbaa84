import { isPlainSetting, type Variable } from '@postern/runner/model';
import { isRecord } from '../files/values';

export type Data = Record<string, unknown>;

/** Its values are encrypted with a key that only the application has. */
const VAULT = '__insomnia_vault';

/** An environment's data with each text in it translated. */
export function translateData(data: unknown, translate: (template: string) => string): Data {
  const visit = (value: unknown): unknown => {
    if (typeof value === 'string') return translate(value);
    if (Array.isArray(value)) return value.map(visit);
    return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item)])) : value;
  };
  return isRecord(data)
    ? (visit(Object.fromEntries(Object.entries(data).filter(([key]) => key !== VAULT))) as Data)
    : {};
}

/**
 * The inner data as it stands over the outer: objects merge, and `"url": "{{url}}/v2"` extends the outer `url`. For a
 * name that the outer data lacks, `inherited` gives the text to extend.
 */
export function over(outer: Data, inner: Data, inherited?: (key: string) => string, parent = ''): Data {
  const merge = ([key, value]: [string, unknown]): [string, unknown] => {
    const before = Object.hasOwn(outer, key) ? outer[key] : undefined;
    if (isRecord(value) && isRecord(before))
      return [key, { ...before, ...over(before, value, undefined, `${parent}${key}.`) }];
    const itself = `{{${parent}${key}}}`;
    if (typeof value !== 'string' || !value.includes(itself)) return [key, value];
    const earlier = typeof before === 'string' || typeof before === 'number' ? String(before) : inherited?.(key);
    return [key, earlier === undefined ? value : value.replaceAll(itself, () => earlier)];
  };
  return Object.fromEntries(Object.entries(inner).map(merge));
}

/** People keep their credentials in private environments, under any name. */
const isHidden = (value: unknown, isPrivate: boolean) =>
  isPrivate && typeof value === 'string' && !isPlainSetting(value) && !value.includes('{{');

export function variablesOf(data: Data, isPrivate = false): Variable[] {
  return Object.entries(data).map(([key, value]) => ({
    key,
    value,
    ...(isHidden(value, isPrivate) && { secret: true }),
  }));
}

/** The values inside objects, under the paths by which templates name them. */
export function nestedValues(data: Data, isPrivate = false): Variable[] {
  const visit = (value: unknown, key: string): Variable[] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([name, item]) => visit(item, `${key}.${name}`))
      : [{ key, value, secret: isHidden(value, isPrivate) }];
  return Object.entries(data).flatMap(([key, value]) => (typeof value === 'object' ? visit(value, key) : []));
}
