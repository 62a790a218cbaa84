import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';

/** An HTTP request that is answered with a JSON-RPC error before any tool sees it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: { code?: number; headers?: OutgoingHttpHeaders } = {},
  ) {
    super(message);
  }

  send(response: ServerResponse, spell = spellAsOption) {
    const { code = -32000, headers } = this.details;
    response.writeHead(this.status, { 'Content-Type': 'application/json', ...headers });
    response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message: spell(this.message) } }));
  }
}

const spellAsOption = (message: string) =>
  message.replace('‹publicHost›', '‹publicHosts›').replace(/‹(.+?)›/g, 'the option $1');
