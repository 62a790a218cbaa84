import { toDotPath } from 'zod/v4/core';
import { firstOf, type Path } from './faults';
import { isRecord } from './json';
import { type Shape, shapeOf } from './shape';
import { nearestName } from './spelling';

const MAX_WARNINGS = 5;
const MAX_DEPTH = 30;
/** Each is compared with every known field. */
const MAX_UNKNOWN_FIELDS = 100;
const MAX_PATH_LENGTH = 260;

/** What is allowed in some arguments, but probably not meant. */
export function warningsFor(value: unknown, schema: unknown): string[] {
  const warnings: string[] = [];
  const unlisted: string[] = [];
  // By place, leaving indexes aside: a mistake in each item of a list is one mistake.
  const reported = new Set<string>();
  const isNew = (path: Path) => {
    const place = path.filter((key) => typeof key === 'string').join('.');
    return reported.size < MAX_UNKNOWN_FIELDS && !reported.has(place) && Boolean(reported.add(place));
  };

  function visit(value: unknown, schemas: unknown[], path: Path): void {
    if (schemas.length === 0 || path.length > MAX_DEPTH) return;
    const shapes = withAlternatives(schemas);
    if (Array.isArray(value)) {
      const items = shapes.flatMap((shape) => shape.items ?? []);
      for (const [index, item] of value.entries()) visit(item, items, [...path, index]);
    } else if (isRecord(value)) {
      visitFields(value, shapes, path);
    } else {
      const fault = scalarFault(value, shapes, String(path.at(-1)));
      if (fault && isNew(path)) warnings.push(`${placeOf(path)} ${fault}.`);
    }
  }

  function visitFields(fields: Record<string, unknown>, shapes: Shape[], path: Path): void {
    const listsFields = shapes.some(({ properties }) => properties.size > 0);
    for (const [key, field] of Object.entries(fields)) {
      const at = [...path, key];
      const own = shapes.flatMap(({ properties }) => properties.get(key) ?? []);
      visit(field, own.length ? own : shapes.map(({ others }) => others).filter(isRecord), at);
      if (own.length || !listsFields || shapes.some(({ required }) => required.includes(key)) || !isNew(at)) continue;
      const absent = shapes.flatMap(({ properties }) => [...properties.keys()]).filter((name) => !(name in fields));
      const near = nearestName(key, absent);
      if (near) warnings.push(`${placeOf(at)} is not a field of this API. Did you mean ${near}?`);
      else if (!shapes.some(({ invitesOthers }) => invitesOthers)) unlisted.push(placeOf(at));
    }
  }

  visit(value, [schema], []);
  const rest = unlisted.length ? [`The API does not list ${firstOf(unlisted, 5)}, and may ignore what is given.`] : [];
  return [...warnings.slice(0, MAX_WARNINGS), ...rest];
}

const placeOf = (path: Path) => toDotPath(path).slice(0, 200);

function withAlternatives(schemas: unknown[]): Shape[] {
  const shapes = new Set(schemas.map(shapeOf));
  for (const { alternatives } of shapes) for (const branch of alternatives) shapes.add(shapeOf(branch));
  return [...shapes];
}

function scalarFault(value: unknown, shapes: Shape[], key: string): string | undefined {
  if (typeof value === 'number') {
    const isRounded =
      Math.abs(value) > Number.MAX_SAFE_INTEGER && shapes.some(({ types }) => types.includes('integer'));
    return isRounded ? 'is beyond 2^53 and may have lost digits. Give them in quotes' : undefined;
  }
  if (typeof value !== 'string') return undefined;
  const isDeclared = shapes.some(({ rules }) => /^(byte|base64)/i.test(`${rules.contentEncoding ?? rules.format}`));
  const isDescribed = [key, ...shapes.map(({ description = '' }) => description)].some((text) =>
    /base.?64/i.test(text),
  );
  if ((isDeclared || isDescribed) && looksLikePath(value)) {
    return "looks like a file's path, which is not read: the field takes the content, in base64";
  }
  return isDeclared && /[^\w+/=\r\n-]/.test(value) ? 'takes base64, which this is not' : undefined;
}

/** Base64 has slashes too, as in `/9j/4AAQ`, but no dots, and hardly any words. */
function looksLikePath(text: string): boolean {
  if (text.length > MAX_PATH_LENGTH || /^(https?|data):|[\n=]/i.test(text)) return false;
  if (/^@?(\.\.?|~|[a-z]:|file:)[\\/]|^[^\s{<"]+\.[a-z][a-z\d]{0,4}$|^\/.*\.\w+$/i.test(text)) return true;
  const inWords = text.match(/[A-Z]?[a-z]{3,}|\d{2,}|\/[a-z]{1,2}\d?(?=\/|$)|[/_ -]/g)?.join('').length ?? 0;
  return text.includes('/') && /[a-z]{3}/.test(text) && inWords >= text.length * 0.85;
}
