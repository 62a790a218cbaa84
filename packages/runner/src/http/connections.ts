import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import type { TLSSocket } from 'node:tls';
import type { Dispatcher } from 'undici';
import buildConnector from 'undici/lib/core/connect.js';
import Agent from 'undici/lib/dispatcher/agent.js';
import Pool from 'undici/lib/dispatcher/pool.js';
import type { ClientCertificate, NetworkSettings } from '../model/network';
import type { RequestSettings } from '../model/request';
import { writeConventionalHeads } from './head';
import type { Message } from './message';
import type { ProxyAddress } from './proxy';

/** A way to reach servers: one choice of proxy, certificates and HTTP version. */
export interface Route {
  dispatcher: Dispatcher;
  /** The origins that speak HTTP/2. */
  h2Origins: Set<string>;
}

interface RouteChoice {
  /** A URL. Left out, the environment decides. */
  proxy?: string | false;
  verify: boolean;
  certificate: number;
  allowH2: boolean;
}

/** Every name under `localhost` is loopback (RFC 6761), which not every resolver knows. */
const lookUpHost: LookupFunction = (hostname, options, callback) =>
  lookup(hostname.endsWith('.localhost') ? 'localhost' : hostname, options, callback);

function matches({ host, port }: ClientCertificate, origin: string): boolean {
  const url = new URL(origin);
  const pattern = host?.toLowerCase() ?? url.hostname;
  const hostMatches = pattern.startsWith('*.')
    ? `.${url.hostname}`.endsWith(pattern.slice(1))
    : pattern === url.hostname;
  return hostMatches && (!port || port === Number(url.port || 443));
}

function environmentProxy(): ProxyAddress | undefined {
  const [httpProxy = '', httpsProxy = ''] = ['HTTP_PROXY', 'HTTPS_PROXY'].map((name) => {
    const value = process.env[name.toLowerCase()] || process.env[name];
    // curl accepts a proxy without a scheme, so people write one.
    return value && !value.includes('://') ? `http://${value}` : value;
  });
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy } : undefined;
}

/** The connection pools of a runner. */
export class Connections {
  readonly #routes = new Map<string, Promise<Route>>();

  constructor(private readonly network: NetworkSettings) {}

  routeFor({ method, target, body }: Message, settings: RequestSettings): Promise<Route> {
    const { network } = this;
    const isTls = target.origin.startsWith('https:');
    const usesProxy = settings.proxy !== 'never' && (network.proxy?.enabled || settings.proxy === 'always');
    const proxy = usesProxy ? network.proxy : undefined;
    const certificates = (isTls && network.clientCertificates) || [];
    const choice: RouteChoice = {
      proxy: settings.proxy !== 'never' && proxy?.url,
      verify: network.verifyTls !== false && settings.verifyTls !== false && proxy?.verifyTls !== false,
      certificate: certificates.findIndex((certificate) => matches(certificate, target.origin)),
      // Over HTTP/2, undici throws on a body with any other method, and the connection then hangs.
      allowH2: isTls && settings.httpVersion !== 'http1' && (!body || /^(POST|PUT|PATCH)$/.test(method)),
    };
    const key = Object.values(choice).join(' ');
    const route = this.#routes.get(key) ?? this.#open(choice);
    this.#routes.set(key, route);
    return route;
  }

  async close(): Promise<void> {
    const routes = [...this.#routes.values()];
    this.#routes.clear();
    await Promise.allSettled(routes.map(async (route) => (await route).dispatcher.destroy()));
  }

  async #open({ proxy, verify, certificate, allowH2 }: RouteChoice): Promise<Route> {
    const { extraCaCerts = [], clientCertificates } = this.network;
    const { cert, key, pfx, passphrase } = clientCertificates?.[certificate] ?? {};
    const trust = {
      rejectUnauthorized: verify,
      ca: extraCaCerts.length > 0 ? [...(await import('node:tls')).rootCertificates, ...extraCaCerts] : undefined,
      lookup: lookUpHost,
    };
    const bytes = (value?: Uint8Array) => value && Buffer.from(value);
    const requestTls = { ...trust, allowH2, cert: bytes(cert), key: bytes(key), pfx: bytes(pfx), passphrase };
    const direct = buildConnector(requestTls);
    const h2Origins = new Set<string>();

    const factory = (origin: string | URL, options: Pool.Options) => {
      // A proxy's agent passes the function that opens its tunnel.
      const open = typeof options.connect === 'function' ? options.connect : direct;
      const connect: buildConnector.connector = (destination, done) =>
        open(destination, (error, socket) => {
          if (error) return done(error, null);
          if ((socket as TLSSocket).alpnProtocol === 'h2') h2Origins.add(String(origin));
          else writeConventionalHeads(socket);
          done(null, socket);
        });
      // The request's own deadline replaces undici's time-outs.
      return new Pool(origin, { allowH2, connect, headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 256 * 1024 });
    };

    const address = proxy === undefined ? environmentProxy() : proxy && { uri: proxy };
    if (!address) return { dispatcher: new Agent({ factory }), h2Origins };
    const { proxyDispatcher } = await import('./proxy');
    return { dispatcher: proxyDispatcher(address, { factory, requestTls, proxyTls: trust }), h2Origins };
  }
}
