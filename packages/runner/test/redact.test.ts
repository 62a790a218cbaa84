import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checks } from '../../../test/support/properties';
import { Redactor } from '../dist/redact.js';

const R = '<redacted>';

function knowing(...secrets) {
  const redactor = new Redactor();
  for (const secret of secrets) redactor.addSecret(secret);
  return redactor;
}

describe('names', () => {
  test.each(
    `token accessToken userToken db_password PASSWORD2 secretToken-admin X-API-Key apikey client_secret passwd sig
    X-Amz-Signature privateKey client_assertion Authorization Cookie Set-Cookie AWS_SECRET_ACCESS_KEY jwt pwd
    Ocp-Apim-Subscription-Key token_prod tokenStaging api_keys statuspage_token apiToken_IN secret_id
    VAULT_SECRET_ID`.split(/\s+/),
  )('%s is sensitive', (name) => expect(new Redactor().isSensitive(name)).toBe(true));

  test.each(
    `max_tokens total_tokens token_type tokenType nextPageToken page_token NextToken continuationToken tokenUrl
    token_endpoint tokenExpiresAt tokenizer secretary author passenger design keyword baseUrl key id bypass
    Access-Control-Allow-Credentials Idempotency-Key token_expires_on passwordLastChanged signatureDate
    token_issued_at nextpagetoken token_id credentialId signature_request_id SecretID secretKeyRef signature_color
    resumptionToken nextForwardToken after_token`.split(/\s+/),
  )('%s is not', (name) => expect(new Redactor().isSensitive(name)).toBe(false));

  test('the operator can correct the rule', () => {
    const redactor = new Redactor({ redact: ['card-number'], reveal: ['CSRF_TOKEN'] });
    expect(redactor.body('{"cardNumber":"4242424242","csrfToken":"abc","echo":"no. 4242424242"}')).toBe(
      `{"cardNumber":"${R}","csrfToken":"abc","echo":"no. ${R}"}`,
    );
  });
});

describe('by name', () => {
  test.each([
    ['{"accessToken":"abc","n":1}', `{"accessToken":"${R}","n":1}`],
    ['{ "pass\\u0077ord" : "a\\"b" }', `{ "pass\\u0077ord" : "${R}" }`],
    ['{"password":123456,"tokens":654321}', `{"password":"${R}","tokens":654321}`],
    [
      '{"credentials":{"type":"key","list":["a"],"ok":true}}',
      `{"credentials":{"type":"key","list":["${R}"],"ok":true}}`,
    ],
    [
      '[{"name":"X-Api-Key","value":"a"},{"name":"b","value":"c"}]',
      `[{"name":"X-Api-Key","value":"${R}"},{"name":"b","value":"c"}]`,
    ],
    ['{"data":"{\\"token\\":\\"abc\\"}"}', `{"data":"{\\"token\\":\\"${R}\\"}"}`],
    ['{"token":"a"}\n{"token":"b', `{"token":"${R}"}\n{"token":"${R}"`],
    ['{"token":"issued-1","next":"/x/issued-1"}', `{"token":"${R}","next":"/x/${R}"}`],
    ['{"a": {{a}}, "password": "x"}', `{"a": {{a}}, "password": "${R}"}`],
    ['a=1&password=x&user%5Btoken%5D=y&b=2', `a=1&password=${R}&user%5Btoken%5D=${R}&b=2`],
    [
      '<a><w:Password Type="t">x</w:Password><b token="y">z</b></a>',
      `<a><w:Password Type="t">${R}</w:Password><b token="${R}">z</b></a>`,
    ],
    ['<secret><![CDATA[a<b]]></secret>', `<secret><![CDATA[${R}]]></secret>`],
    ['<input name="csrf_token" value="x">', `<input name="csrf_token" value="${R}">`],
    ['{"value":"a","key":"api_key"}', `{"value":"${R}","key":"api_key"}`],
    [
      '{"otp":"48213","password":"qzxwvkjh","a":["48213","qzxwvkjh"]}',
      `{"otp":"${R}","password":"${R}","a":["${R}","${R}"]}`,
    ],
    ['password=a,b&x=1', `password=${R}&x=1`],
    ['user: me\npassword: correct horse\nport: 1', `user: me\npassword: ${R}\nport: 1`],
    ['name="private_key"\r\n\r\nBEGIN\r\nabc\r\n--x--', `name="private_key"\r\n\r\n${R}\r\n--x--`],
    ['user: me\npassword: word\n', `user: me\npassword: ${R}\n`],
    ['GET / HTTP/1.1\r\nCookie: a=1; b=2\r\n', `GET / HTTP/1.1\r\nCookie: ${R}\r\n`],
    ['data: {"token":"abc"}\n\n', `data: {"token":"${R}"}\n\n`],
    ['see https://me:pw@x.test/?sig=1&a=2', `see https://${R}@x.test/?sig=${R}&a=2`],
    ['sent Bearer a1b2c3d4 and Basic bWU6cHc=', `sent Bearer ${R} and Basic ${R}`],
  ])('%s', (text, shown) => expect(new Redactor().body(text)).toBe(shown));

  test('headers are hidden whole, and their secrets wherever else they stand', () => {
    const redactor = new Redactor();
    const headers = [
      ['Set-Cookie', 'sid=cookie-1; Path=/'],
      ['Set-Cookie', 'theme=solarized'],
      ['WWW-Authenticate', 'Basic'],
      ['Location', '/?token=a'],
    ];
    expect(redactor.headers(headers).map(([, value]) => value)).toEqual([R, R, R, `/?token=${R}`]);
    expect(redactor.body('cookie-1 solarized')).toBe(`${R} solarized`);
  });

  test('a secret that is JSON is hidden piece by piece', () => {
    const json = '{"type":"account","id":"abc-123-def"}';
    expect(knowing(json).body(`[${json}]`)).toBe(`[{"type":"account","id":"${R}"}]`);
  });

  test('in code only literals are hidden', () => {
    const source = `const token = pm.response.json().token; pm.environment.set("password", 'pw'); add({ key: 'X-Api-Key', value: 'k' }); h = { Authorization: 'Bearer ' + token }`;
    expect(new Redactor().code(source)).toBe(source.replace("'pw'", `'${R}'`).replace("'k'", `'${R}'`));
  });
});

describe('no more than it must', () => {
  test.each([
    '{"token":null,"secret":false,"password":"","plan":"Basic plan","max_tokens":4096,"token_type":"Bearer"}',
    '{"id":4634343214213523454,"price":1.10,"nextPageToken":"Cg0KC2FiYw"}',
    '{"error":"Invalid token: expired","hint":"Use Bearer authentication, as in Bearer <token>"}',
    '{"message":"Reset your password","path":"/forgot/password","order":"91234567"}',
    '{"tokenExpirationDate":"2031-01-02","dueDate":"2031-01-02","tokenId":48213,"max_token":4096}',
    '{"authorization":{"currency":"eur"},"credentials":[{"id":"cr-88213"}]}',
    'GET /users returns 200',
    'http://auth:8080/token?page=2',
  ])('%s', (text) => expect(knowing('password', '123456').body(text)).toBe(text));

  test.each([
    ['{"password":"required","email":"required"}', 'required'],
    ['{"token":{"owner":"ops@shop.test"},"email":"ops@shop.test"}', 'ops@shop.test'],
    ['{"credentials":{"user":"admin"},"email":"admin"}', 'admin'],
  ])('what is no credential is hidden only under its own name: %s', (text, email) =>
    expect(JSON.parse(new Redactor().body(text)).email).toBe(email),
  );

  test("a child knows its parent's secrets, and keeps its own", () => {
    const parent = knowing('saved-1');
    const child = new Redactor({ parent });
    child.learnText('{"token":"issued-1"}');
    expect([child, parent].map((redactor) => redactor.body('saved-1 issued-1'))).toEqual([
      `${R} ${R}`,
      `${R} issued-1`,
    ]);
  });

  test('an ordinary word is hidden where it is a whole value', () => {
    const redactor = knowing('password', 'abc');
    expect(redactor.body('{"password":null,"a":"password","b":"abc","c":"abcd"}')).toBe(
      `{"password":null,"a":"${R}","b":"${R}","c":"abcd"}`,
    );
    expect(redactor.url('/x?a=abc&b=abcd')).toBe(`/x?a=${R}&b=abcd`);
    expect(redactor.body('<a>abc</a>')).toBe(`<a>${R}</a>`);
    expect(redactor.text("expected 'abc' to be a password")).toBe(`expected '${R}' to be a password`);
  });

  test('a name is left alone, but for its URLs and known secrets', () => {
    expect(knowing('known-1').label('Auth: OAuth2 / known-1 /x?token=a')).toBe(`Auth: OAuth2 / ${R} /x?token=${R}`);
  });
});

describe('properties', () => {
  const secret = fc
    .tuple(
      fc.stringMatching(/^[A-Z]\d[a-z]{4}$/),
      fc.string({ unit: fc.constantFrom(...'aZ09 +/=&%?#"\\\'<>:,{}é你🙂'), maxLength: 12 }),
      fc.stringMatching(/^\d[A-Z]$/),
    )
    .map((parts) => parts.join(''));
  const base64 = (text, kind = 'base64') => Buffer.from(text).toString(kind);
  const encodings = [
    (text) => text,
    encodeURIComponent,
    encodeURI,
    (text) => encodeURIComponent(text).replace(/%../g, (escaped) => escaped.toLowerCase()),
    (text) => encodeURIComponent(encodeURIComponent(text)),
    (text) => new URLSearchParams({ '': text }).toString().slice(1),
    (text) => JSON.stringify(text).slice(1, -1),
    (text) =>
      JSON.stringify(text)
        .slice(1, -1)
        .replace(/[^ -~]|[/<>&]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
    base64,
    (text) => base64(text, 'base64url'),
    (text) => encodeURIComponent(base64(text)),
  ];

  test('a secret is found in every encoding, in text and in JSON', () => {
    fc.assert(
      fc.property(secret, fc.constantFrom(...encodings), (value, encode) => {
        const redactor = knowing(value);
        expect(redactor.body(`so ${encode(value)} ends`)).toBe(`so ${R} ends`);
        expect(JSON.parse(redactor.body(JSON.stringify({ a: [`so ${encode(value)} ends`] })))).toEqual({
          a: [`so ${R} ends`],
        });
      }),
      checks(1000),
    );
  });

  test('a secret is found inside the base64 of any text', () => {
    fc.assert(
      fc.property(secret, fc.string(), fc.string(), (value, before, after) => {
        const encoded = base64(before + value + after);
        const shown = knowing(value).body(encoded);
        expect(shown.replaceAll(R, '').length).toBeLessThanOrEqual(encoded.length - Buffer.byteLength(value));
      }),
      checks(),
    );
  });

  test('JSON without secrets comes through byte for byte', () => {
    const harmless = (text) =>
      !/pass|secret|token|sig|auth|cred|cookie|key|pwd|jwt|otp|bearer|basic|:\/\//i.test(
        text.replace(/[^a-z:/]/gi, ''),
      );
    const text = fc
      .tuple(fc.jsonValue(), fc.constantFrom(0, 2, '\t'))
      .map(([value, indent]) => JSON.stringify(value, null, indent));
    fc.assert(
      fc.property(text.filter(harmless), (json) => knowing('Zq7-not-there').body(json) === json),
      checks(1000),
    );
  });

  test('JSON stays JSON of the same shape, whatever the secrets', () => {
    const shape = (value) => {
      if (typeof value === 'string' || typeof value === 'number') return 'scalar';
      return value && typeof value === 'object' ? Object.values(value).map(shape) : value;
    };
    const key = fc.constantFrom('token', 'name', 'value', 'a', 'b');
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 3 },
        fc.jsonValue({ maxDepth: 0 }),
        key,
        fc.array(tie('node')),
        fc.dictionary(key, tie('node')),
      ),
    }));
    fc.assert(
      fc.property(fc.array(node), fc.nat(), fc.nat(20), (value, start, length) => {
        const json = JSON.stringify(value);
        const redactor = knowing(json.slice(start % json.length).slice(0, length));
        expect(shape(JSON.parse(redactor.body(json)))).toEqual(shape(value));
      }),
      checks(1000),
    );
  });

  test('no text makes it throw', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(...'{}[]":,\\<>=&%@?\n'.split(''), 'token', '&#x', '\\u', '<![CDATA[', '://'),
    );
    fc.assert(
      fc.property(fc.array(piece, { size: 'large' }), secret, (pieces, value) => {
        const redactor = knowing(value);
        for (const method of ['body', 'text', 'url', 'code', 'label'])
          expect(redactor[method](pieces.join(''))).toBeTypeOf('string');
      }),
      checks(),
    );
  });
});

describe('a token is hidden whole', () => {
  const TOKEN = '9f8e7d6c5b4a39281706f5e4d3c2b1a0c47e55d1';

  test.each([...'|:!*$=~+/.#@%^()'])('with %s in it, after Bearer', (sign) =>
    expect(new Redactor().body(`send Bearer 9f8e7d${sign}6c5b4a. Then wait`)).toBe(`send Bearer ${R}. Then wait`),
  );

  test.each([
    ['token_last_eight', TOKEN.slice(-8)],
    ['tokenLast4', TOKEN.slice(-4)],
    ['key_hint', `…${TOKEN.slice(-6)}`],
    ['masked_secret', `****${TOKEN.slice(-4)}`],
  ])('beside %s, and from then on', (name, ending) => {
    const redactor = new Redactor();
    const token = `p_1|${TOKEN}`;
    expect(JSON.parse(redactor.body(JSON.stringify({ sha1: token, [name]: ending, id: 'x7' })))).toMatchObject({
      sha1: R,
      id: 'x7',
    });
    expect(redactor.text(`got ${token}`)).toBe(`got ${R}`);
  });

  test('when only its end is known', () =>
    expect(knowing(TOKEN.slice(-8)).body(`<sha1>${TOKEN}</sha1> /a/${TOKEN}/b`)).toBe(`<sha1>${R}</sha1> /a/${R}/b`));
});

test.each([
  'POST /token: 200',
  'Authorization: 403 for a guest',
  'password: 8 characters or more',
  'token: non-empty',
  "SyntaxError: unexpected token: '<'",
  "Unexpected token: 'undefined_name'",
])('prose stays as it is: %s', (text) => expect(new Redactor().text(text)).toBe(text));

test('what is written out in a saved request is known before it is sent', () => {
  const request = {
    id: 'r',
    name: 'r',
    url: 'http://ada:in-url-1@x.test/:token?api_key=in-query-2&token={{token}}',
    headers: [
      { key: 'Authorization', value: 'Bearer in-header-3', disabled: true },
      { key: 'Cookie', value: 'theme=solarized; sid=in-cookie-4' },
    ],
    body: { mode: 'raw', text: '{"n": {{n}}, "password": "in-body-5"}' },
    scripts: {
      prerequest: ["pm.environment.set('token', 'in-script-6'); pm.expect(a).to.have.keys('token', 'username')"],
    },
  };
  const globals = [{ key: 'hook', value: 'http://x.test/?sig=in-variable-7' }];
  const redactor = new Redactor();
  redactor.addWorkspace({ collections: [{ id: 'c', name: 'c', items: [request] }], environments: [], globals });
  const secrets = ['in-url-1', 'in-query-2', 'in-header-3', 'in-cookie-4', 'in-body-5', 'in-script-6', 'in-variable-7'];
  const shown = JSON.parse(redactor.body(JSON.stringify([...secrets, 'solarized', 'username'])));
  expect(shown).toEqual([...secrets.map(() => R), 'solarized', 'username']);
});

test('so is a variable that fills a sensitive field, and the password in Basic credentials', () => {
  const items = [
    {
      url: 'http://x.test/?api_key={{a}}&q={{e}}',
      body: { mode: 'raw', text: '{"password": "{{b}}", "token_id": "{{e}}"}' },
    },
    { url: '/', body: { mode: 'urlencoded', fields: [{ key: 'client_secret', value: '{{c}}' }] } },
    { url: '/', body: { mode: 'raw', text: '<Password>{{d}}</Password>' } },
    { url: '/', headers: [{ key: 'Authorization', value: `Basic ${btoa('ada:value-of-f')}` }] },
    { url: '/', headers: [{ key: 'Authorization', value: `Basic ${btoa('value-of-g:')}` }] },
  ];
  const globals = [...'abcde'].map((key) => ({ key, value: `value-of-${key}` }));
  const redactor = new Redactor();
  redactor.addWorkspace({ collections: [{ id: 'c', name: 'c', items }], environments: [], globals });
  expect([...'abcdefg'].filter((key) => redactor.text(`saw value-of-${key}`) !== `saw ${R}`)).toEqual(['e']);
});

test('a capture can pick a secret, but neither test nor change it', async () => {
  const body = '{"access_token":"issued-77aa","pin_token":48213,"user":{"id":58}}';
  const redactor = new Redactor();
  const capture = (pick) => redactor.capture(body, (json) => pick(JSON.parse(json)));
  expect(await capture((json) => json.access_token)).toEqual({ value: 'issued-77aa', secret: true });
  expect(await capture((json) => json.pin_token)).toEqual({ value: '48213', secret: true });
  expect(await capture((json) => json.user.id)).toEqual({ value: 58, secret: false });
  expect(await capture((json) => json.access_token.startsWith('iss'))).toEqual({ value: false, secret: false });
  await expect(capture((json) => json)).rejects.toMatchObject({ code: 'invalid_capture' });
});

describe('a long text', () => {
  const WINDOW = 128 * 1024;
  const KNOWN = 'Zq7/known "41c7e9';
  const pieces = [
    [encodeURIComponent(KNOWN), R],
    [KNOWN, R],
    ['?a=abc&b=1', `?a=${R}&b=1`],
    ['<password>x1</password>', `<password>${R}</password>`],
    ['Bearer a1b2c3d4', `Bearer ${R}`],
    [`?token=${'k9'.repeat(WINDOW)}`, `?token=${R}`],
    [`<secret>${'k9'.repeat(WINDOW)}</secret>`, `<secret>${R}</secret>`],
  ];

  test('is redacted alike wherever a secret stands', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...pieces),
        fc.integer({ min: -40, max: 5 }),
        fc.boolean(),
        ([real, hidden], shift, isJson) => {
          const [before, after] = ['- '.repeat(WINDOW).slice(0, WINDOW + shift), ' -'.repeat(10_000)];
          const wrap = (text) => (isJson ? JSON.stringify([before, text, after]) : `${before} ${text}${after}`);
          const shown = knowing(KNOWN, 'abc').body(wrap(real));
          expect(shown.replaceAll(/[- ]{9,}/g, '')).toBe(wrap(hidden).replaceAll(/[- ]{9,}/g, ''));
        },
      ),
      checks(100),
    );
  });

  test.each([
    ['JSON', (rows) => JSON.stringify(rows)],
    ['one JSON string', (rows) => JSON.stringify([JSON.stringify(rows)])],
    ['plain text', (rows) => rows.map(({ id, token }) => `row ${id} token=${token}`).join('\n')],
  ])('of %s lets other work run, and gives the same result', async (_, write) => {
    const text = write(Array.from({ length: 40_000 }, (_, id) => ({ id, token: `made-up-${id}` })));
    let turns = 0;
    const timer = setInterval(() => turns++, 1);
    const shown = await new Redactor().bodyAsync(text);
    clearInterval(timer);
    expect(turns).toBeGreaterThan(1);
    expect(shown === new Redactor().body(text) && !shown.includes('made-up')).toBe(true);
  });
});
