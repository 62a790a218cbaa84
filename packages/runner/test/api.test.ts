import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checks } from '../../../test/support/properties';
import { resolveOperation } from '../dist/index.js';

const BASE = 'http://api.test/v1';
const operation = (fields) => ({
  method: 'GET',
  baseUrl: BASE,
  path: '/x',
  parameters: [],
  bodies: [],
  headers: [],
  auth: [],
  ...fields,
});

function withParameter(how, value) {
  const path = how.in === 'path' ? '/x/{color}' : '/x';
  return resolveOperation(operation({ path, parameters: [{ name: 'color', schema: {}, ...how }] }), {
    parameters: [value],
  });
}

const withBody = (contentType, body, fields?) =>
  resolveOperation(operation({ bodies: [{ contentType, schema: {}, fields }] }), { body }).body;

describe('parameters', () => {
  const values = ['blue', ['blue', 'black'], { R: 100, G: 200 }];

  test.each([
    ['path', 'matrix', false, '/;color=blue', '/;color=blue,black', '/;color=R,100,G,200'],
    ['path', 'matrix', true, '/;color=blue', '/;color=blue;color=black', '/;R=100;G=200'],
    ['path', 'label', false, '/.blue', '/.blue,black', '/.R,100,G,200'],
    ['path', 'label', true, '/.blue', '/.blue.black', '/.R=100.G=200'],
    ['path', undefined, undefined, '/blue', '/blue,black', '/R,100,G,200'],
    ['path', 'simple', true, '/blue', '/blue,black', '/R=100,G=200'],
    ['query', 'form', false, '?color=blue', '?color=blue,black', '?color=R,100,G,200'],
    ['query', undefined, undefined, '?color=blue', '?color=blue&color=black', '?R=100&G=200'],
    ['query', 'spaceDelimited', undefined, '?color=blue', '?color=blue%20black', '?color=R%20100%20G%20200'],
    ['query', 'pipeDelimited', false, '?color=blue', '?color=blue%7Cblack', '?color=R%7C100%7CG%7C200'],
    [
      'query',
      'deepObject',
      true,
      '?color=blue',
      '?color%5B0%5D=blue&color%5B1%5D=black',
      '?color%5BR%5D=100&color%5BG%5D=200',
    ],
  ])('in the %s, style %s, explode %s', (location, style, explode, ...expected) => {
    const urls = values.map((value) => withParameter({ in: location, style, explode }, value).url);
    expect(urls).toEqual(expected.map((end) => `${BASE}/x${end}`));
  });

  test.each([
    ['header', false, 'blue', 'blue,black', 'R,100,G,200'],
    ['header', true, 'blue', 'blue,black', 'R=100,G=200'],
    ['cookie', false, 'color=blue', 'color=blue,black', 'color=R,100,G,200'],
    ['cookie', true, 'color=blue', 'color=blue; color=black', 'R=100; G=200'],
  ])('in a %s, explode %s', (location, explode, ...expected) => {
    expect(values.map((value) => withParameter({ in: location, explode }, value).headers[0][1])).toEqual(expected);
  });

  test.each([
    [{ in: 'query' }, 'a+b c', '?color=a%2Bb%20c'],
    [{ in: 'query' }, null, ''],
    [{ in: 'query' }, false, '?color=false'],
    [{ in: 'query', fallback: 'red' }, undefined, '?color=red'],
    [{ in: 'query', allowReserved: true }, 'a/b:c&d=%41%', '?color=a/b:c%26d=%41%25'],
    [{ in: 'query', contentType: 'application/json' }, { a: [1] }, '?color=%7B%22a%22%3A%5B1%5D%7D'],
    [{ in: 'querystring', contentType: 'application/x-www-form-urlencoded' }, { a: 1, b: 'x y' }, '?a=1&b=x%20y'],
    [{ in: 'path' }, '../admin?x#y', '/..%2Fadmin%3Fx%23y'],
  ])('%j with %j', (how, value, end) => {
    expect(withParameter(how, value).url).toBe(`${BASE}/x${end}`);
  });

  test.each([
    [{ in: 'path' }, '..'],
    [{ in: 'path' }, '.'],
    [{ in: 'path' }, ''],
    [{ in: 'path', style: 'label' }, '.'],
    [{ in: 'header' }, 'a\r\nHost: b'],
    [{ in: 'cookie', style: 'cookie' }, 'a; admin=1'],
  ])('%j refuses %j by name', (how, value) => {
    expect(() => withParameter(how, value)).toThrow(/"color"/);
  });

  test('one slash joins the base and the path, and their queries survive', () => {
    const fields = { baseUrl: `${BASE}/?v=1`, path: '/x?list', parameters: [{ name: 'a', in: 'query', schema: {} }] };
    expect(resolveOperation(operation(fields), { parameters: [2] }).url).toBe(`${BASE}/x?v=1&list&a=2`);
  });

  test('any text arrives as one segment, one query value and one form field', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'./\\%2e?#&=+ {}$') }));
    fc.assert(
      fc.property(text, (value) => {
        fc.pre(!['', '.', '..'].includes(value));
        const segments = new URL(withParameter({ in: 'path' }, value).url).pathname.split('/');
        expect(segments.map(decodeURIComponent)).toEqual(['', 'v1', 'x', value]);
        expect([...new URL(withParameter({ in: 'query' }, value).url).searchParams]).toEqual([['color', value]]);
        const form = withBody('application/x-www-form-urlencoded', { [`k${value}`]: value });
        expect([...new URLSearchParams(form.text)]).toEqual([[`k${value}`, value]]);
      }),
      checks(200),
    );
  });
});

describe('bodies', () => {
  const bytes = new Uint8Array([0, 255]);

  test('JSON may be any value', () => {
    expect([[1], 'a', null].map((body) => withBody('application/json', body).text)).toEqual(['[1]', '"a"', 'null']);
  });

  test('a form follows the encoding of each field', () => {
    const body = { tags: ['a', 'b'], meta: { x: 1 }, items: [{ price: 'p' }] };
    const { text } = withBody('application/x-www-form-urlencoded', body, { items: { style: 'deepObject' } });
    expect(decodeURIComponent(text)).toBe('tags=a&tags=b&meta={"x":1}&items[0][price]=p');
  });

  test('multipart sends objects as JSON, and files last and by name', () => {
    expect(withBody('multipart/form-data', { photo: { bytes }, meta: { a: 1 }, n: [1, 2] }).parts).toMatchObject([
      { name: 'meta', text: '{"a":1}', contentType: 'application/json' },
      { name: 'n', text: '1' },
      { name: 'n', text: '2' },
      { name: 'photo', fileName: 'photo', bytes },
    ]);
  });

  test('text and bytes go as they are, under a type that is no range', () => {
    expect(withBody('application/xml', '<a/>')).toEqual({ text: '<a/>', contentType: 'application/xml' });
    expect(withBody('image/*', { bytes, contentType: 'image/png' })).toEqual({ bytes, contentType: 'image/png' });
  });

  test('body parameters are merged over the body', () => {
    const parameters = [{ name: 'a', in: 'body', schema: {} }];
    const { body } = resolveOperation(operation({ parameters }), { parameters: [2], body: { a: 1, b: 1 } });
    expect(body).toEqual({ text: '{"a":2,"b":1}', contentType: 'application/json' });
  });
});

describe('values as real documents have them', () => {
  test('a list inside an exploded object repeats its key', () => {
    expect(withParameter({ in: 'query' }, { page: 0, sort: ['a', 'b'] }).url).toBe(`${BASE}/x?page=0&sort=a&sort=b`);
  });

  test('a bigint keeps its digits in a path, a query and a body', () => {
    const id = 9007199254740993n;
    expect(withParameter({ in: 'path' }, id).url).toBe(`${BASE}/x/${id}`);
    expect(withParameter({ in: 'query', style: 'deepObject' }, { a: id }).url).toBe(`${BASE}/x?color%5Ba%5D=${id}`);
    expect(withBody('application/json', { ids: [id] }).text).toBe(`{"ids":[${id}]}`);
  });

  test('a value that keeps its slashes stays below its place', () => {
    const piece = fc.constantFrom('a', '/', '.', '..', '%2e', '%2F', '\\', '?', '#', ';', '\t', ' ');
    const property = fc.property(fc.array(piece, { minLength: 1 }), fc.boolean(), (pieces, allowReserved) => {
      let url: URL;
      try {
        url = new URL(withParameter({ in: 'path', keepsSlashes: true, allowReserved }, pieces.join('')).url);
      } catch (error) {
        return void expect(error.code).toBe('invalid_arguments');
      }
      expect(url.href).toBe(url.origin + url.pathname);
      expect(decodeURIComponent(url.pathname)).toMatch(/^\/v1\/x\/(?!(.*\/)?\.\.(\/|$))./s);
    });
    fc.assert(property, checks());
  });
});
