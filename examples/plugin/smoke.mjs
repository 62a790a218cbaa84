// Reads `.smoke` files: `name = value` lines, and checks such as `GET {{base}}/health -> 200`.
import { basename } from 'node:path';

export default {
  formats: [
    {
      name: 'smoke',
      detect: (source) => source.endsWith('.smoke'),
      async load(source, { read }) {
        const variables = [];
        const items = [];
        for (const [index, line] of (await read(source)).split(/\r?\n/).entries()) {
          const [, key, value] = /^(\w+) *= *(.*)$/.exec(line) ?? [];
          const [, method, url, status] = /^([A-Z]+) (\S+) -> (\d{3})$/.exec(line) ?? [];
          const test = `pm.test('answers ${status}', () => pm.response.to.have.status(${status}))`;
          if (key) variables.push({ key, value });
          else if (url) items.push({ name: `${method} ${url}`, method, url, scripts: { test: [test] } });
          else if (line.trim()) throw new Error(`Line ${index + 1} is neither a variable nor a check.`);
        }
        const auth = { type: 'bearer', token: '{{token}}' };
        return { collections: [{ name: basename(source), variables, auth, items }] };
      },
    },
  ],
};
