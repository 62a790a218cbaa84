import { randomUUID } from 'node:crypto';
import { isLosslessNumber, parse, stringify } from 'lossless-json';
import { decodePair, percentEncode } from '../encoding/percent';
import { splitOnce, splitUrl } from '../http/target';
import type { Dialect } from '../model/dialect';
import { PosternError } from '../model/error';
import type { Body, RequestTemplate } from '../model/request';
import { variableText } from '../variables/template';
import { replaceOutsideStrings, stripComments } from './json-text';
import { PATH_VARIABLE } from './url';

type Scalar = string | number | boolean;

/** A change to a saved request, for one run. It cannot reach the method or the origin. */
export interface RequestEdit {
  /** Text replaces the body. An object is a JSON merge patch (RFC 7396), which on a form sets or removes fields. */
  body?: unknown;
  /** `null` removes a parameter, and an array repeats it. */
  query?: Record<string, Scalar | Scalar[] | null>;
  pathVariables?: Record<string, Scalar>;
  /** Texts to send on a WebSocket, after its saved messages. */
  send?: string[];
  /** Each replaces the saved header of its name, and `null` removes it. `Authorization` replaces the saved auth too. */
  headers?: Record<string, string | null>;
}

const invalid = (message: string) => new PosternError('invalid_edit', message);

/** Edited values are data, so all is escaped but their `{{variables}}`. */
const asUrlText = (value: Scalar) =>
  String(value).replace(/(\{\{[^{}]+\}\})|[^{]+|\{/g, (text, placeholder) => placeholder ?? percentEncode(text));

export function applyEdit(template: RequestTemplate, edit: RequestEdit, dialect: Dialect): RequestTemplate {
  const { body, query, pathVariables, headers } = edit;
  if (body !== undefined && template.protocol === 'WebSocket')
    throw invalid('A WebSocket has no body. Use stream.send.');
  return {
    ...template,
    ...(edit.send && { messages: addMessages(template, edit.send) }),
    ...(query && editQuery(template.url, query)),
    ...(pathVariables && { pathVariables: editPathVariables(template, pathVariables, dialect) }),
    ...(headers && editHeaders(template, headers)),
    ...(body !== undefined && { body: editBody(template, body) }),
  };
}

function addMessages({ protocol, messages = [] }: RequestTemplate, texts: string[]) {
  if (protocol !== 'WebSocket') throw invalid('Only a WebSocket sends messages. Leave out stream.send.');
  return [...messages, ...texts.map((data) => ({ data }))];
}

function editHeaders({ headers: saved = [], auth }: RequestTemplate, headers: NonNullable<RequestEdit['headers']>) {
  const names = new Set(Object.keys(headers).map((name) => name.toLowerCase()));
  const added = Object.entries(headers).flatMap(([key, value]) => (value === null ? [] : [{ key, value }]));
  const broken = added.find(({ value }) => /[\0\r\n]/.test(value));
  if (broken) throw invalid(`The header "${broken.key}" cannot hold a line break or a null character.`);
  return {
    headers: [...saved.filter(({ key }) => !names.has(key.toLowerCase())), ...added],
    auth: names.has('authorization') ? undefined : auth,
  };
}

function editQuery(url: string, query: NonNullable<RequestEdit['query']>) {
  const [base, saved] = splitOnce(splitOnce(url, '#')[0], '?');
  const kept = (saved ? saved.split('&') : []).filter((pair) => !Object.hasOwn(query, decodePair(pair)[0]));
  const added = Object.entries(query).flatMap(([key, values]) =>
    [values ?? []].flat().map((value) => `${percentEncode(key)}=${asUrlText(value)}`),
  );
  const pairs = [...kept, ...added];
  return { url: pairs.length > 0 ? `${base}?${pairs.join('&')}` : base, encodedQuery: added };
}

function editPathVariables(
  { url, pathVariables = [] }: RequestTemplate,
  values: Record<string, Scalar>,
  dialect: Dialect,
) {
  const names = Array.from(splitUrl(url).path.matchAll(PATH_VARIABLE[dialect.pathVariables]), ([, name]) => name);
  const rows = Object.entries(values).map(([key, value]) => {
    if (!names.includes(key)) {
      throw invalid(
        `The request has no path variable :${key}. It has ${names.map((name) => `:${name}`).join(', ') || 'none'}.`,
      );
    }
    if (/^\.{0,2}$/.test(String(value))) throw invalid(`The path variable :${key} cannot be empty, "." or "..".`);
    return { key, value: asUrlText(value) };
  });
  return [...rows, ...pathVariables.filter(({ key }) => !Object.hasOwn(values, key))];
}

function editBody({ method = 'GET', body, settings }: RequestTemplate, edit: unknown): Body {
  if (/^(GET|HEAD)$/.test(method) && !settings?.alwaysSendBody) {
    throw invalid(`This ${method} request sends no body. Use \`query\` or \`pathVariables\` instead.`);
  }
  const contentType = (body?.mode === 'raw' && body.contentType) || undefined;
  if (typeof edit === 'string') return { mode: 'raw', text: edit, contentType: contentType ?? 'text/plain' };
  if (body?.mode === 'graphql') return { ...body, variables: patchJson(body.variables ?? '', edit) };
  if (!body || body.mode === 'raw') {
    return { mode: 'raw', text: patchJson(body?.text ?? '', edit), contentType: contentType ?? 'application/json' };
  }
  if (body.mode === 'file' || !isObject(edit))
    throw invalid('This body cannot be patched with that. Give `body` as text.');

  const saved = body.mode === 'urlencoded' ? body.fields : body.parts;
  const rows = [
    ...saved.filter(({ key }) => !Object.hasOwn(edit, key)),
    ...Object.entries(edit).flatMap(([key, value]) => (value === null ? [] : { key, value: variableText(value) })),
  ];
  return body.mode === 'urlencoded' ? { ...body, fields: rows } : { ...body, parts: rows };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isLosslessNumber(value);
}

function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(Object.entries(isObject(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, mergePatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function patchJson(template: string, patch: unknown): string {
  // An unquoted {{placeholder}} travels through the parser as a marked string.
  const mark = randomUUID();
  const quoted = replaceOutsideStrings(stripComments(template), '\\{\\{[^{}"]+\\}\\}', (name) => `"${mark}${name}"`);
  let saved: unknown;
  try {
    saved = quoted.trim() ? parse(quoted) : {};
  } catch {
    throw invalid('The saved body is not JSON, so it cannot be patched. Give `body` as text.');
  }
  return (stringify(mergePatch(saved, patch)) ?? '').replace(new RegExp(`"${mark}([^"]*)"`, 'g'), '$1');
}
