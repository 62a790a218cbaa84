/** A .bru file. Each block is given as its text or its lines, without their indent. */
export const bru = (blocks) =>
  Object.entries(blocks)
    .map(([name, content]) => `${name} {\n${[content].flat().join('\n').replace(/^/gm, '  ')}\n}\n`)
    .join('\n');

/** A request. `method`, `seq`, `name`, `tags` and `modes` fill the first two blocks; the rest are blocks. */
export const request = (url, { method = 'get', seq = 1, name, tags, modes = [], ...blocks } = {}) =>
  bru({
    meta: [name && `name: ${name}`, 'type: http', `seq: ${seq}`, tags && `tags: [\n  ${tags.join('\n  ')}\n]`].filter(
      Boolean,
    ),
    [method]: [`url: ${url}`, ...modes],
    ...blocks,
  });

export const collectionOf = (files, configuration) => ({
  'bruno.json': { version: '1', name: 'Shop', type: 'collection', ...configuration },
  ...files,
});

export const FULL_REQUEST = request('{{host}}/orders/:id?page=1', {
  method: 'post',
  name: 'Create',
  tags: ['smoke'],
  modes: ['body: json', 'auth: bearer'],
  'params:query': ['page: 1', '~debug: true'],
  'params:path': 'id: 7',
  headers: ["@description('''", '  Why: because', '}', "''')", 'X-Time: 12:30', '"a: b": c', '~X-Off: 1', 'X-Empty:'],
  'auth:bearer': 'token: {{token}}',
  'auth:basic': ['username: unused', 'password: unused'],
  'body:json': '{\n  "sku": "A"\n}',
  'body:text': 'unused',
  'vars:pre-request': ['@number', 'n: 7', '@object', "o: '''", '  {"a": [1]}', "'''", '@number', 'text: seven'],
  'vars:post-response': ['id: res.body.id', '~old: res.status'],
  assert: ['res.status: eq 201', '~res.body: isJson'],
  'script:pre-request': 'before();',
  'script:post-response': 'after();',
  tests: 'if (a) {\n  check();\n}',
  settings: ['encodeUrl: true', 'timeout: 900', 'followRedirects: false'],
  docs: '# Orders',
});

export const FULL_YAML = `info: { name: Create, type: http, seq: 1, tags: [smoke] }
http:
  method: post
  url: "{{host}}/orders/:id?page=1"
  params:
    - { name: page, value: 1, type: query }
    - { name: debug, value: true, type: query, disabled: true }
    - { name: id, value: 7, type: path }
  headers:
    - { name: X-Time, value: "12:30" }
    - { name: "a: b", value: c }
    - { name: X-Off, value: 1, disabled: true }
    - { name: X-Empty }
  auth: { type: bearer, token: "{{token}}" }
  body:
    type: json
    data: |-
      {
        "sku": "A"
      }
runtime:
  variables:
    - { name: n, value: { type: number, data: "7" } }
    - { name: o, value: { type: object, data: '{"a": [1]}' } }
    - { name: text, value: { type: number, data: seven } }
  actions:
    - { type: set-variable, phase: after-response, selector: { expression: res.body.id }, variable: { name: id } }
  assertions:
    - { expression: res.status, operator: eq, value: 201 }
    - { expression: res.body, operator: isJson, disabled: true }
  scripts:
    - { type: before-request, code: before(); }
    - { type: after-response, code: after(); }
    - { type: tests, code: "if (a) {\\n  check();\\n}" }
settings: { encodeUrl: true, timeout: 900, followRedirects: false }
docs: "# Orders"
`;

export const YAML_ROOT = { 'opencollection.yml': 'opencollection: 1.0.0\ninfo:\n  name: Shop\n' };
