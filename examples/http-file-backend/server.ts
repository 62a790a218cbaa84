import { serveStdio } from '@postern/protocol';
import { httpFileBackend } from './backend.js';

const workspaces = httpFileBackend(process.argv[2] ?? 'requests.http');
await serveStdio({ name: 'http-file', version: '1.0.0', workspaces });
