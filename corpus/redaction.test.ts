import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { Redactor } from '../packages/runner/dist/redact.js';
import { shared } from './location';

const MAX_DEPTH = 4;

function parse(file) {
  const bytes = readFileSync(shared('corpus/openapi', file));
  const text = String(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
  return file.includes('.json') ? JSON.parse(text) : load(text);
}

/** The examples that a document gives of its responses, and one made from each schema and its fields' examples. */
function exampleResponses(root) {
  const follow = (node) =>
    node?.$ref
      ? follow(
          node.$ref
            .split('/')
            .slice(1)
            .reduce((at, key) => at?.[key], root),
        )
      : node;
  let serial = 0;
  const build = (node, depth) => {
    const schema = follow(node) ?? {};
    if (schema.example !== undefined || schema.enum) return schema.example ?? schema.enum?.[0];
    if (depth > MAX_DEPTH) return null;
    const parts = schema.allOf ?? (schema.anyOf ?? schema.oneOf)?.slice(0, 1) ?? [];
    const built = parts.map((part) => build(part, depth + 0.25));
    if (built.length === 1 && !schema.properties) return built[0];
    if (schema.items) return [build(schema.items, depth + 0.25)];
    if ([schema.type].flat().includes('string')) return `value-${serial++}-`;
    const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [key, build(field, depth + 1)]);
    return Object.assign({}, ...built.filter((part) => typeof part === 'object'), Object.fromEntries(fields));
  };
  const responses = Object.values(root.paths)
    .flatMap(Object.values)
    .flatMap((operation) => Object.values(operation.responses ?? {}));
  const bodies = responses
    .map(follow)
    .flatMap((response) => (response.content ? Object.values(response.content) : response));
  const schemas = new Map(bodies.map(({ schema }) => [JSON.stringify(schema), schema]));
  const given = bodies.flatMap(({ example, examples = {} }) => [
    example,
    ...Object.values(examples).map((each) => each.value ?? each),
  ]);
  return [...given, ...[...schemas.values()].map((schema) => build(schema, 0))].filter(
    (body) => typeof body === 'object',
  );
}

/** Each text of `real` with the name that it stands under, and whether `shown` differs there. */
function* compare(real, shown, name = '') {
  if (typeof real === 'string') yield { name, isHidden: real !== shown };
  if (typeof real !== 'object' || !real) return;
  for (const key of Object.keys(real)) yield* compare(real[key], shown?.[key], Array.isArray(real) ? name : key);
}

test.each([
  ['box.json.gz', 'access_token password refresh_token upload_token'],
  ['discord.json.gz', 'access_token id_token refresh_token token'],
  // The proxies' URLs hold a password, and `Authorization` lists plugins.
  ['docker-engine.yaml', 'Authorization HttpProxy HttpsProxy IdentityToken'],
  ['kubernetes.json.gz', 'token'],
  // The example's phone number is also its password.
  ['petstore.yaml', 'password phone'],
  // The authorizations and signatures are ids here, but by their names they could be credentials.
  [
    'stripe.yaml.gz',
    'authorization authorization_code client_secret client_token customer_signature evidence_customer_signature issuing_authorization persistent_token secret',
  ],
])('in the example responses of %s, only these fields are hidden: %s', (file, expected) => {
  const fields = exampleResponses(parse(file)).flatMap((body) => {
    const text = JSON.stringify(body);
    return [...compare(JSON.parse(text), JSON.parse(new Redactor().body(text)))];
  });
  const hidden = fields.filter(({ isHidden }) => isHidden);
  console.log(`${file}: ${hidden.length} of ${fields.length} texts are hidden`);
  expect([...new Set(hidden.map(({ name }) => name))].sort().join(' ')).toBe(expected);
});
