import type { Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { PosternError } from '../../model/error';
import { headerValue } from '../../model/message';
import type { ClientCertificate, NetworkSettings } from '../../model/network';
import type { RequestSettings } from '../../model/request';
import type { Message } from '../message';
import type { Reply } from '../reply';
import { stopped, type Transfer } from '../transfer';
import { Http1 } from './http1';
import type { Http2, Unprocessed } from './http2';
import { environmentProxy, hostOf, parseProxy, portOf } from './proxy';
import { type Route, Sockets } from './sockets';

const MAX_ROUTES = 1000;
const MAX_REFUSALS = 4;

/** A route, with what is known of its server. */
interface KnownRoute extends Route {
  speaksOnlyHttp1?: boolean;
  http2?: Http2;
}

function matches({ host, port }: ClientCertificate, url: URL): boolean {
  const pattern = host?.toLowerCase() ?? url.hostname;
  const hostMatches = pattern.startsWith('*.')
    ? `.${url.hostname}`.endsWith(pattern.slice(1))
    : pattern === url.hostname;
  return hostMatches && (!port || port === portOf(url));
}

/** The connections of a runner. */
export class Connections {
  readonly #routes = new Map<string, KnownRoute>();
  readonly #sockets: Sockets;
  readonly #http1 = new Http1();
  #routesMade = 0;

  constructor(private readonly network: NetworkSettings) {
    this.#sockets = new Sockets(network.extraCaCerts ?? []);
  }

  routeFor({ target, headers }: Message, settings: RequestSettings): Route {
    const host = headerValue(headers, 'host');
    const key = `${target.origin} ${settings.proxy} ${settings.verifyTls} ${settings.httpVersion} ${host}`;
    let route = this.#routes.get(key);
    if (route) return route;
    route = this.#choose(new URL(target.origin), settings, host);
    // The connections of a forgotten route close when they are idle.
    if (this.#routes.size >= MAX_ROUTES) this.#routes.clear();
    this.#routes.set(key, route);
    return route;
  }

  /** Sends one message, and gives the reply as soon as its head has arrived. `limit` is on the size of its body. */
  async send(route: KnownRoute, message: Message, transfer: Transfer, limit: number): Promise<Reply> {
    for (let refusals = 0; refusals < MAX_REFUSALS; ) {
      if (transfer.isStopped) throw stopped();
      const outcome = await this.#attempt(route, message, transfer, limit);
      if ('status' in outcome) return outcome;
      if (!outcome.servedOthers) refusals++;
    }
    throw new PosternError(
      'network_error',
      `${message.target.origin} refused the request ${MAX_REFUSALS} times over HTTP/2, without processing it. Try again later.`,
    );
  }

  /** A connection of its own to the server, for HTTP/1.1. */
  open(route: Route, transfer: Transfer): Promise<Socket> {
    return this.#sockets.open({ ...route, allowsH2: false }, transfer, true);
  }

  close(): void {
    this.#routes.clear();
    this.#sockets.close();
  }

  async #attempt(route: KnownRoute, message: Message, transfer: Transfer, limit: number): Promise<Reply | Unprocessed> {
    if (route.http2?.isUsable) return route.http2.send(message, transfer, limit);
    if (!route.allowsH2 || route.speaksOnlyHttp1) {
      const open = () => this.#sockets.open({ ...route, allowsH2: false }, transfer);
      return this.#http1.send(route, message, transfer, limit, open);
    }

    const { Http2 } = await import('./http2');
    const socket = await this.#sockets.open(route, transfer);
    if ((socket as TLSSocket).alpnProtocol !== 'h2') {
      route.speaksOnlyHttp1 = true;
      return this.#http1.sendOn(socket, route, message, transfer, limit);
    }
    // Another request may have connected meanwhile.
    if (route.http2?.isUsable) socket.destroy();
    else route.http2 = new Http2(socket, message.target.origin);
    return (route.http2 as Http2).send(message, transfer, limit);
  }

  #choose(url: URL, settings: RequestSettings, hostHeader?: string): Route {
    const { network } = this;
    const isTls = url.protocol === 'https:';
    const allowsProxy = settings.proxy !== 'never';
    const own = allowsProxy && (network.proxy?.enabled || settings.proxy === 'always') ? network.proxy : undefined;
    const address = allowsProxy && (own?.url ?? environmentProxy(url));
    return {
      id: `route${++this.#routesMade}`,
      host: hostOf(url),
      port: portOf(url),
      isTls,
      serverName: hostOf((hostHeader && URL.parse(`https://${hostHeader}`)) || url),
      verify: network.verifyTls !== false && settings.verifyTls !== false && own?.verifyTls !== false,
      allowsH2: isTls && settings.httpVersion !== 'http1',
      identity: isTls ? network.clientCertificates?.find((certificate) => matches(certificate, url)) : undefined,
      proxy: address ? parseProxy(address) : undefined,
    };
  }
}
