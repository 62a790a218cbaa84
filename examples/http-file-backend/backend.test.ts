import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { workspaceContract } from '@postern/protocol/testing';
import { afterAll, test } from 'vitest';
import { httpFileBackend } from './backend.js';

// The API repeats the token, so the contract fails unless the backend hides it.
const api = createServer((request, response) => response.end(`You sent ${request.headers.authorization?.slice(7)}`));
await once(api.listen(0, '127.0.0.1'), 'listening');

const folder = mkdtempSync(join(tmpdir(), 'http-file-'));
const path = join(folder, 'shop.http');
writeFileSync(
  path,
  `@base = http://127.0.0.1:${(api.address() as AddressInfo).port}
@token = shop-4f9a1c7e

### List orders
GET {{base}}/orders
Authorization: Bearer {{token}}

### Create an order
POST {{base}}/orders
Content-Type: application/json

{"item": "tea"}
`,
);

afterAll(() => {
  api.close();
  rmSync(folder, { recursive: true });
});

const contract = workspaceContract(() => ({ workspaces: httpFileBackend(path), secrets: ['shop-4f9a1c7e'] }));
for (const { name, run } of contract) test(name, run);
