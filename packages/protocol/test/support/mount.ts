import { once } from 'node:events';
import { createServer } from 'node:http';
import express from 'express';
import { onTestFinished } from 'vitest';
import { createHandler } from '../../dist/index.js';
import { INFO } from './clients';

/** Gives the origin. */
export async function listen(listener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export function handlerOf(options) {
  const handler = createHandler({ ...INFO, ...options });
  onTestFinished(() => handler.close());
  return handler;
}

/** Mounts the tools in an Express application that takes `request.auth` from a header. Gives their URL. */
export async function mountWithAuth(options) {
  const app = express().use((request, _, next) => {
    request.auth = request.headers['x-auth'] && JSON.parse(request.headers['x-auth']);
    next();
  });
  return `${await listen(app.use('/tools', handlerOf(options)))}/tools`;
}

export const authHeader = (auth) => ({ 'X-Auth': JSON.stringify(auth) });
