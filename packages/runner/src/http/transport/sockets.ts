import { lookup } from 'node:dns';
import { once } from 'node:events';
import { connect, isIPv6, type LookupFunction, type Socket } from 'node:net';
import type { SecureContext } from 'node:tls';
import { PosternError } from '../../model/error';
import { MAX_TIMER_MS } from '../../model/limits';
import type { ClientCertificate } from '../../model/network';
import { networkError } from '../errors';
import { stopped, type Transfer } from '../transfer';
import { type ProxyServer, proxyAuthorization } from './proxy';

/** A server, and the way to it. Requests share a connection only if they share a route. */
export interface Route {
  /** Unique to it. */
  id: string;
  host: string;
  port: number;
  isTls: boolean;
  /** What the server's certificate must be for. */
  serverName: string;
  verify: boolean;
  allowsH2: boolean;
  identity?: ClientCertificate;
  proxy?: ProxyServer;
}

/** Every name under `localhost` is loopback (RFC 6761), which not every resolver knows. */
const lookUpHost: LookupFunction = (hostname, options, callback) =>
  lookup(hostname.endsWith('.localhost') ? 'localhost' : hostname, options, callback);

const authority = ({ host, port }: { host: string; port: number }) => `${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** An HTTP proxy takes plain requests itself, because many refuse to tunnel to any port but 443. */
export const isForwarded = ({ isTls, proxy }: Route) => !isTls && Boolean(proxy?.type.startsWith('http'));

/** Opens connections: directly or through a proxy, with or without TLS. The transfer's time-out covers every step. */
export class Sockets {
  readonly #contexts = new Map<ClientCertificate | undefined, SecureContext>();
  readonly #open = new Set<Socket>();

  constructor(private readonly extraCas: string[]) {}

  /** With `tunnel`, the socket leads to the server even where a proxy would forward the request. */
  async open(route: Route, transfer: Transfer, tunnel = !isForwarded(route)): Promise<Socket> {
    const { proxy } = route;
    const socket = proxy ? await this.#throughProxy(route, proxy, transfer, tunnel) : await this.#tcp(route, transfer);
    return route.isTls ? this.#secure(socket, route, transfer) : socket;
  }

  close(): void {
    for (const socket of this.#open) socket.destroy();
  }

  #tcp({ host, port }: Route | ProxyServer, transfer: Transfer): Promise<Socket> {
    return this.#ready(connect({ host, port, lookup: lookUpHost, noDelay: true }), 'connect', transfer);
  }

  async #secure(
    socket: Socket,
    { serverName, verify, allowsH2, identity }: Pick<Route, 'serverName' | 'verify' | 'allowsH2' | 'identity'>,
    transfer: Transfer,
  ): Promise<Socket> {
    try {
      const { secureContext, startTls } = await import('./tls');
      const context = this.#contexts.get(identity) ?? secureContext(this.extraCas, identity);
      this.#contexts.set(identity, context);
      if (socket.destroyed) throw socket.errored ?? new Error('the connection was closed');
      return await this.#ready(startTls(socket, serverName, context, verify, allowsH2), 'secureConnect', transfer);
    } catch (error) {
      socket.destroy();
      throw error;
    }
  }

  async #ready(socket: Socket, event: string, transfer: Transfer): Promise<Socket> {
    this.#open.add(socket);
    // Whoever uses the socket hears of its errors. Between two users, one must not end the process.
    socket.on('error', () => {}).once('close', () => this.#open.delete(socket));
    const ready = once(socket, event);
    transfer.onStop(() => socket.destroy(stopped()));
    await ready;
    return socket;
  }

  async #throughProxy(route: Route, proxy: ProxyServer, transfer: Transfer, tunnel: boolean): Promise<Socket> {
    let socket: Socket | undefined;
    try {
      socket = await this.#tcp(proxy, transfer);
      if (proxy.type === 'https') {
        socket = await this.#secure(
          socket,
          { serverName: proxy.host, verify: route.verify, allowsH2: false },
          transfer,
        );
      }
      if (tunnel) await (proxy.type.startsWith('http') ? httpTunnel : socksTunnel)(socket, route, proxy);
      return socket;
    } catch (error) {
      socket?.destroy();
      throw error instanceof PosternError
        ? error
        : networkError(error as Error, `the proxy ${authority(proxy)}`, false);
    }
  }
}

function tunnelRefused(route: Route, proxy: ProxyServer, reason: string): PosternError {
  return new PosternError(
    'proxy_error',
    `The proxy ${authority(proxy)} gave no connection to ${authority(route)} (${reason}). Check its credentials, or list the host in NO_PROXY.`,
  );
}

async function httpTunnel(socket: Socket, route: Route, proxy: ProxyServer): Promise<void> {
  const path = authority(route);
  const headers = ['Host', path, 'Connection', 'keep-alive', ...proxyAuthorization(proxy)];
  const { request } = process.getBuiltinModule('node:http');
  const asked = request({ method: 'CONNECT', path, headers, createConnection: () => socket });
  const [{ statusCode }] = await once(asked.on('error', () => {}).end(), 'connect');
  if (statusCode < 200 || statusCode > 299) throw tunnelRefused(route, proxy, `it answered ${statusCode}`);
}

async function socksTunnel(socket: Socket, route: Route, proxy: ProxyServer): Promise<void> {
  const { SocksClient } = (await import('socks')).default;
  if (socket.destroyed) throw socket.errored ?? new Error('the connection was closed');
  const { host, port, username: userId, password } = proxy;
  await SocksClient.createConnection({
    command: 'connect',
    existing_socket: socket,
    proxy: { host, port, userId, password, type: proxy.type === 'socks4' ? 4 : 5 },
    destination: { host: route.host, port: route.port },
    // The transfer's own time-out applies.
    timeout: MAX_TIMER_MS,
  }).catch((error: Error) => {
    throw tunnelRefused(route, proxy, error.message);
  });
}
