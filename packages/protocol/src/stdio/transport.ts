import type { Readable, Writable } from 'node:stream';
import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type RequestId,
  type Transport,
} from '@modelcontextprotocol/server';
import { isRecord } from '../schema/json';
import { parseMessage } from '../schema/long-integers';
import { MAX_MESSAGE_BYTES } from '../server/server';
import { readLines } from './lines';

/** JSON-RPC, a message a line. The SDK's own transport drops bad input in silence, and answers that are still due. */
export class LineTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #input: Readable;
  readonly #output: Writable;
  readonly #unanswered = new Set<unknown>();
  #onAnswered?: () => void;

  constructor(input: Readable, output: Writable) {
    this.#input = input;
    this.#output = output;
    // Nobody reads the answers any more.
    output.on('error', () => input.destroy());
  }

  async start() {}

  async close() {
    this.onclose?.();
  }

  async send(message: JSONRPCMessage) {
    await new Promise((written) => this.#output.write(`${JSON.stringify(message)}\n`, written));
    if (!('method' in message)) this.#settle(message.id);
  }

  /** Delivers messages until the input ends. If it ends at a line that cannot be read, gives the reason. */
  async read(): Promise<string | undefined> {
    try {
      for await (const line of readLines(this.#input, MAX_MESSAGE_BYTES)) {
        if (line === null)
          return await this.#refuse(ProtocolErrorCode.InvalidRequest, 'A message is over the limit of 16 MiB.');
        if (!this.#deliver(line.trim()))
          return await this.#refuse(ProtocolErrorCode.ParseError, 'A line of input is not valid JSON.');
      }
    } catch (error) {
      // An input that is closed or broken has ended too.
      if (!this.#input.destroyed) throw error;
    }
  }

  /** Resolves when every request has its answer, or after `timeoutMs`. */
  async answered(timeoutMs: number) {
    if (!this.#unanswered.size) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#onAnswered = resolve;
      timer = setTimeout(resolve, timeoutMs);
    });
    clearTimeout(timer);
  }

  /** False if the line is not JSON. */
  #deliver(line: string): boolean {
    if (!line) return true;
    let json: unknown;
    let message: JSONRPCMessage;
    try {
      json = parseMessage(line);
      message = parseJSONRPCMessage(json);
    } catch {
      if (json === undefined) return false;
      const id = isRecord(json) && ['string', 'number'].includes(typeof json.id) ? (json.id as RequestId) : undefined;
      void this.#refuse(ProtocolErrorCode.InvalidRequest, 'Each line must be one JSON-RPC 2.0 message.', id);
      return true;
    }
    if ('method' in message) {
      // A subscription is answered only when it ends.
      if ('id' in message && message.method !== 'subscriptions/listen') this.#unanswered.add(message.id);
      if (message.method === 'notifications/cancelled') this.#settle(message.params?.requestId);
    }
    this.onmessage?.(message);
    return true;
  }

  #settle(id: unknown) {
    this.#unanswered.delete(id);
    if (!this.#unanswered.size) this.#onAnswered?.();
  }

  /** An unknown id is left out, because the SDK's clients refuse `null`. */
  async #refuse(code: number, message: string, id?: RequestId) {
    await this.send({ jsonrpc: '2.0', id, error: { code, message } });
    return message;
  }
}
