// Opening a recording of 100 MB, beside a program that only parses it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderWith } from './support/files.mjs';
import { fromRoot, interleaved, wholeProcess } from './support/measure.mjs';
import { mib, report } from './support/report.mjs';

const SIZE = 100e6;
const STORE = pathToFileURL(fromRoot('packages/store/dist/index.js')).href;
const OPEN = `await (await (await import('${STORE}')).openWorkspace(process.argv[1])).load()`;
const PARSE = `JSON.parse((await import('node:fs')).readFileSync(process.argv[1], 'utf8'))`;

const pairs = (fields) => Object.entries(fields).map(([name, value]) => ({ name, value }));
const cookies = { sid: 'made-up-session-0123456789', theme: 'dark', _visitor: '1.2.1234567890.1700000000' };
const cookie = String(new URLSearchParams(cookies)).replaceAll('&', '; ');

function entry(path, kind, mimeType, text, postData) {
  const url = `https://shop.test${path}`;
  const headers = pairs({
    ':authority': 'shop.test',
    ':path': path,
    accept: '*/*',
    'accept-encoding': 'gzip, deflate, br',
    'accept-language': 'en-GB,en;q=0.9',
    authorization: 'Bearer made-up-token-0123456789',
    cookie,
    referer: 'https://shop.test/orders?tab=open',
    'sec-fetch-mode': 'cors',
    'user-agent': 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0',
  });
  const given = pairs({ 'content-type': mimeType, 'cache-control': 'no-store', etag: `"${path}"` });
  return {
    _resourceType: kind,
    request: { method: postData ? 'POST' : 'GET', url, headers, cookies: pairs(cookies), queryString: [], postData },
    response: { status: 200, headers: given, cookies: [], content: { size: text.length, mimeType, text } },
    timings: { blocked: 1.5, send: 0.2, wait: 20.1, receive: 1.2 },
  };
}

const orders = (n) => JSON.stringify(Array.from({ length: 30 }, (_, id) => ({ id, name: `Order ${n}`, paid: true })));
const filter = (n) => ({ mimeType: 'application/json', text: `{"page":${n},"status":"open"}` });
const call = (n) =>
  entry(`/api/orders/${n}?full=1`, 'fetch', 'application/json', orders(n), n % 4 ? undefined : filter(n));
const image = (n) => entry(`/images/${n}.png`, 'image', 'image/png', Buffer.alloc(45_000, `${n}`).toString('base64'));

const RECORDINGS = { 'mostly assets': (n) => (n % 4 ? image(n) : call(n)), 'only calls': call };

export default async function () {
  for (const [title, entryAt] of Object.entries(RECORDINGS)) {
    const entries = [];
    for (let size = 0; size < SIZE; size += entries.at(-1).length)
      entries.push(JSON.stringify(entryAt(entries.length)));
    const file = join(folderWith(), 'shop.har');
    writeFileSync(file, `{"log":{"version":"1.2","entries":[${entries}]}}`);
    const program = (code) => () => wholeProcess(['--input-type=module', '-e', code, file]);
    const { ours, theirs } = await interleaved(5, { ours: program(OPEN), theirs: program(PARSE) });
    const against = { peer: '`JSON.parse`', atMost: 2 };
    report(`Open a 100 MB HAR, ${title}`, { ours: ours.time, theirs: theirs.time, ...against });
    report(`Peak memory then, ${title}`, { ours: ours.memory, theirs: theirs.memory, unit: mib, ...against });
  }
}
