import { folderWith } from './files.mjs';

/** A folder whose `bench.json` is a Postman collection of GET requests, each `{ url, prerequest?, test? }`. */
export function postmanFolder(requests, variables = {}) {
  const item = requests.map(({ url, ...scripts }, n) => ({
    name: `Request ${n}`,
    request: { method: 'GET', url },
    event: Object.entries(scripts).map(([listen, source]) => ({ listen, script: { exec: source.split('\n') } })),
  }));
  const variable = Object.entries(variables).map(([key, value]) => ({ key, value }));
  return folderWith({ 'bench.json': { info: { name: 'Bench' }, variable, item } });
}
