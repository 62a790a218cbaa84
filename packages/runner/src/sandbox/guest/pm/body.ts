import type { Body, Row } from '../../../model/request';
import { stringify } from '../bridge';
import { type Loose, PropertyList } from './lists';
import { QueryList } from './rows';
import { VariableList } from './variable-list';

const MODES = ['raw', 'urlencoded', 'formdata', 'file', 'graphql'];
const LANGUAGE_TYPES: Loose = {
  json: 'application/json',
  xml: 'application/xml',
  html: 'text/html',
  javascript: 'application/javascript',
  text: 'text/plain',
};

export function languageOf(contentType: string | undefined): string | undefined {
  return Object.keys(LANGUAGE_TYPES).find((language) => LANGUAGE_TYPES[language] === contentType);
}

function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
    ? stringify(value)
    : String(value ?? '');
}

export function rowsOf(list: PropertyList): Row[] {
  return list.members.map(({ key, value, disabled }) => ({
    key: textOf(key),
    value: textOf(value),
    ...(disabled && { disabled: true }),
  }));
}

export class RequestBody {
  declare mode?: string;
  declare raw?: unknown;
  declare urlencoded?: PropertyList;
  declare formdata?: PropertyList;
  declare file?: Loose;
  declare graphql?: Loose;
  declare options?: Loose;
  declare disabled?: boolean;

  constructor(definition?: unknown) {
    this.update(definition);
  }

  static fromTemplate(body: Body): RequestBody {
    const { mode } = body;
    switch (mode) {
      case 'raw': {
        const language = languageOf(body.contentType);
        return new RequestBody({ mode, raw: body.text, options: language && { raw: { language } } });
      }
      case 'urlencoded':
        return new RequestBody({ mode, urlencoded: body.fields });
      case 'formdata': {
        const formdata = body.parts.map(({ file, value, ...part }) =>
          file ? { ...part, type: 'file', src: value } : { ...part, type: 'text', value },
        );
        return new RequestBody({ mode, formdata });
      }
      case 'file':
        return new RequestBody({ mode, file: { src: body.path } });
      case 'graphql': {
        const { query, variables, operationName } = body;
        return new RequestBody({ mode, graphql: { query, variables, operationName } });
      }
    }
  }

  update(definition: unknown): void {
    const given: Loose = typeof definition === 'string' ? { mode: 'raw', raw: definition } : Object(definition);
    if (!given.mode) return;
    const { raw, urlencoded, formdata, file, graphql, options, disabled } = given;
    const mode = MODES.find((name) => name === String(given.mode).toLowerCase()) ?? 'raw';
    const fields: Loose = {
      mode,
      raw: mode === 'raw' ? (raw ?? '') : raw,
      urlencoded: urlencoded || mode === 'urlencoded' ? new QueryList(urlencoded) : undefined,
      formdata: formdata || mode === 'formdata' ? new VariableList(formdata) : undefined,
      file: typeof file === 'string' ? { src: file } : file,
      graphql: mode === 'graphql' ? { ...graphql } : graphql,
      options,
      disabled,
    };
    for (const [name, value] of Object.entries(fields)) {
      if (value === undefined) Reflect.deleteProperty(this, name);
      else Reflect.set(this, name, value);
    }
  }

  isEmpty(): boolean {
    const content = Reflect.get(this, this.mode ?? '');
    if (content instanceof PropertyList) return content.count() === 0;
    return !content || (typeof content === 'object' && !Object.values(content).some(Boolean));
  }

  toString(): string {
    if (this.mode === 'urlencoded') return new QueryList(this.urlencoded).toString();
    return this.mode === 'raw' ? textOf(this.raw) : '';
  }

  toJSON(): Loose {
    const entries = Object.entries(this);
    return Object.fromEntries(entries.map(([k, value]) => [k, value instanceof PropertyList ? value.toJSON() : value]));
  }
}

/** `contentType` is that of a raw body whose language says nothing. */
export function bodyTemplate(body: RequestBody, contentType: string): Body | undefined {
  if (body.disabled) return undefined;
  switch (body.mode) {
    case 'raw': {
      const text = Array.isArray(body.raw) ? stringify(body.raw) : textOf(body.raw);
      if (!text) return undefined;
      return { mode: 'raw', text, contentType: LANGUAGE_TYPES[body.options?.raw?.language] ?? contentType };
    }
    case 'urlencoded':
      return { mode: 'urlencoded', fields: rowsOf(new QueryList(body.urlencoded)) };
    case 'formdata': {
      const list = new VariableList(body.formdata);
      const parts = rowsOf(list).flatMap((row, index) => {
        const { type, src, fileName, contentType } = list.idx(index) as Loose;
        if (type !== 'file') return { ...row, contentType };
        return [src ?? row.value]
          .flat()
          .map((path) => ({ ...row, value: textOf(path), file: true, fileName, contentType }));
      });
      return { mode: 'formdata', parts };
    }
    case 'file':
      if (body.file?.content) return { mode: 'raw', text: textOf(body.file.content) };
      return { mode: 'file', path: textOf(body.file?.src) };
    case 'graphql': {
      const { query, variables, operationName } = body.graphql ?? {};
      return { mode: 'graphql', query: textOf(query), variables: textOf(variables) || undefined, operationName };
    }
    default:
      return undefined;
  }
}
