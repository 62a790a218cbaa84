import {
  type ApiBody,
  type ApiSchema,
  bodyKind,
  mediaType,
  type Serialization,
  variantsOf,
} from '@postern/runner/model';
import { asText } from '../files/values';
import { isFileSchema } from './file-schema';
import type { References } from './references';
import type { SchemaGraph } from './schemas';
import { asFlag, asRecord, type Fields, type Located } from './values';

/** The first that matches gives the rank: the easier a type is to write from JSON arguments, the earlier. */
const PREFERRED = [
  /^application\/json$/,
  /merge-patch\+json$/,
  /(?<!json-patch)[+/]json$/,
  /json$/,
  /urlencoded$/,
  /^multipart/,
  /^text/,
  /./,
];

export function serializationOf({ style, explode, allowReserved, contentType }: Fields): Serialization {
  return {
    style: asText(style) as Serialization['style'],
    explode: asFlag(explode),
    allowReserved: asFlag(allowReserved),
    contentType: asText(contentType),
  };
}

export function described(schema: ApiSchema, description: unknown): ApiSchema {
  return typeof description === 'string' && description ? { description, allOf: [schema] } : schema;
}

export async function readBodies(
  { value: { content, required, description }, file }: Located<Fields>,
  method: string,
  references: References,
  graph: SchemaGraph,
): Promise<ApiBody[]> {
  const bodies: ApiBody[] = [];
  for (const [declared, written] of Object.entries(asRecord(content))) {
    const media = await references.follow({ value: written, file });
    const linked = await graph.link({ value: media.value.schema, file: media.file });
    if (isEmpty(linked, method)) continue;
    const isJsonRange = /^(\*\/\*|application\/\*(\+json)?)$/.test(mediaType(declared)) && !isFileSchema(linked);
    const contentType = isJsonRange ? 'application/json' : declared;
    const fields = Object.entries(asRecord(media.value.encoding)).map(([name, how]) => [
      name,
      serializationOf(asRecord(how)),
    ]);
    bodies.push({
      contentType,
      required: asFlag(required) ?? false,
      schema: described(schemaFor(contentType, linked), description),
      fields: Object.fromEntries(fields),
    });
  }
  return bodies.sort((a, b) => rank(a) - rank(b));
}

function rank({ contentType, schema }: ApiBody): number {
  const kind = bodyKind(contentType);
  const fields = () => variantsOf(schema).flatMap(({ properties }) => Object.values(asRecord(properties)));
  const cannotCarry =
    kind === 'json' ? isFileSchema(schema) : kind === 'form' && fields().map(asRecord).some(isFileSchema);
  return cannotCarry ? PREFERRED.length : PREFERRED.findIndex((pattern) => pattern.test(mediaType(contentType)));
}

/** Generators give bodies that can hold nothing to operations that have none. */
function isEmpty(schema: ApiSchema, method: string): boolean {
  const { type = 'object', properties, additionalProperties, patternProperties } = schema;
  const hasContent = Object.keys(asRecord(properties ?? patternProperties)).length > 0 || variantsOf(schema).length > 1;
  if (type !== 'object' || hasContent) return false;
  return additionalProperties === false || (!additionalProperties && /^(GET|HEAD)$/.test(method));
}

/** The schema of XML, say, tells what the text means, but the argument is the text itself. */
function schemaFor(contentType: string, schema: ApiSchema): ApiSchema {
  const kind = bodyKind(contentType);
  const isText = variantsOf(schema).some(({ type }) => type === 'string');
  if (kind === 'text') return isText ? schema : { type: 'string', contentMediaType: contentType };
  if (kind === 'binary') return isText ? schema : { type: 'string', format: 'binary' };
  return schema;
}
