import { bodyKind } from '@postern/runner/model';
import { asText, asWord } from '../files/values';
import { asFlag, asTexts, type Fields, type Located } from './values';

// Swagger 2.0's ways of saying things, in the words of OpenAPI 3.

const STYLES = new Map([
  ['ssv', 'spaceDelimited'],
  ['tsv', 'tabDelimited'],
  ['pipes', 'pipeDelimited'],
]);

export function swaggerServers({ host, basePath, schemes }: Fields, operation: Fields, documentUrl: string): Fields[] {
  const path = (asText(basePath) ?? '').replace(/^\/?/, '/');
  const address = asText(host)?.replace(/^\w+:\/\/|\/$/g, '');
  if (!address) return [{ url: path }];
  const offered = asTexts(operation.schemes ?? schemes ?? URL.parse(documentUrl)?.protocol.slice(0, -1));
  const scheme = offered.includes('http') && !offered.includes('https') ? 'http' : 'https';
  return [{ url: `${scheme}://${address}${path}` }];
}

export function swaggerParameter(parameter: Fields): Fields {
  const { name, in: location, required, description, collectionFormat, schema, ...keywords } = parameter;
  const style = STYLES.get(asWord(collectionFormat));
  return {
    name,
    in: location,
    required,
    description,
    style,
    explode: asWord(collectionFormat) === 'multi',
    schema: schema ?? keywords,
  };
}

/** The `requestBody` that the body or form parameters amount to. */
export function swaggerBody(parameters: Located<Fields>[], consumes: string[]): Located<Fields> | undefined {
  const body = parameters.find(({ value }) => asWord(value.in) === 'body');
  if (body) {
    const { schema, required, description } = body.value;
    return { file: body.file, value: { required, description, content: contentOf(consumes, { schema }) } };
  }
  const located = parameters.filter(({ value }) => asWord(value.in) === 'formdata');
  if (!located[0]) return undefined;
  const fields = located.map(({ value }) => value);
  const byName = (read: (field: Fields) => unknown) =>
    Object.fromEntries(fields.map((field) => [asText(field.name) ?? '', read(swaggerParameter(field))]));
  const required = fields.filter((field) => asFlag(field.required)).map((field) => asText(field.name) ?? '');
  const media = {
    schema: {
      type: 'object',
      required,
      properties: byName(({ schema, description }) => ({ description, ...(schema as Fields) })),
    },
    encoding: byName(({ style, explode }) => ({ style, explode })),
  };
  const offered = consumes.filter((type) => /form|multipart/.test(bodyKind(type)));
  const hasFile = fields.some((field) => field.type === 'file');
  const types = hasFile ? ['multipart/form-data'] : offered.length ? offered : ['application/x-www-form-urlencoded'];
  return { file: located[0].file, value: { required: required.length > 0, content: contentOf(types, media) } };
}

export function contentOf(types: string[], media: Fields): Fields {
  return Object.fromEntries((types.length ? types : ['application/json']).map((type) => [type, media]));
}
