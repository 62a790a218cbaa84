import type { Dialect } from '../../model/dialect';
import type { Exchange } from '../../model/execution';
import type { NetworkSettings } from '../../model/network';
import type { RequestSettings } from '../../model/request';
import type { Listening } from '../../streams/transcript';
import { handshakeRefused } from '../errors';
import type { Message } from '../message';
import { receive } from '../receive';
import type { FinalReply } from '../reply';
import { Connections } from './connections';

interface TransportOptions extends Listening {
  /** On the size of a body, or of a WebSocket's messages together. */
  limit: number;
  settings: RequestSettings;
  dialect?: Dialect;
}

/** Carries one message to its server and the reply back. Redirects, auth and policy are the gateway's. */
export class Transport {
  readonly #connections: Connections;

  constructor(network: NetworkSettings) {
    this.#connections = new Connections(network);
  }

  /** Gives the reply as soon as its head has arrived. */
  async send(message: Message, options: TransportOptions): Promise<FinalReply> {
    const { transfer, limit, settings } = options;
    const route = this.#connections.routeFor(message, settings);
    if (!message.frames) return this.#connections.send(route, message, transfer, limit);
    const { openWebSocket } = await import('../../streams/websocket');
    const socket = await this.#connections.open(route, transfer);
    return openWebSocket(socket, message, { ...options, pingIntervalMs: settings.pingIntervalMs });
  }

  /** Reads the rest of a reply into `exchange`. */
  async receive(message: Message, reply: FinalReply, exchange: Exchange, options: TransportOptions): Promise<void> {
    await receive(reply, exchange, message.target.origin, options);
    if (message.frames && !reply.content) throw handshakeRefused(reply.status);
  }

  close(): void {
    this.#connections.close();
  }
}
