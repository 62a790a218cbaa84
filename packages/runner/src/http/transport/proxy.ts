import { BlockList, isIP } from 'node:net';
import { percentDecode } from '../../encoding/percent';
import { PosternError } from '../../model/error';

export interface ProxyServer {
  /** `socks4` and `socks5` stand for their variants too: the proxy always resolves the host's name. */
  type: 'http' | 'https' | 'socks4' | 'socks5';
  host: string;
  port: number;
  username: string;
  password: string;
}

const DEFAULT_PORTS = { http: 80, https: 443, socks4: 1080, socks5: 1080 };
const TYPES = new Map<string, ProxyServer['type']>([
  ['http:', 'http'],
  ['https:', 'https'],
  ['socks:', 'socks5'],
  ['socks5:', 'socks5'],
  ['socks5h:', 'socks5'],
  ['socks4:', 'socks4'],
  ['socks4a:', 'socks4'],
]);

/** A URL's host name, without the brackets of an IPv6 address. */
export const hostOf = ({ hostname }: URL) => hostname.replace(/^\[|\]$/g, '');
export const portOf = ({ port, protocol }: URL) => Number(port || (protocol === 'https:' ? 443 : 80));

export function parseProxy(address: string): ProxyServer {
  // curl accepts a proxy without a scheme, so people write one.
  const url = URL.parse(address.includes('://') ? address.trim() : `http://${address.trim()}`);
  const type = url && TYPES.get(url.protocol);
  if (!url?.hostname || !type) {
    throw new PosternError(
      'invalid_proxy',
      'The address of the proxy is not a valid http://, https:// or socks5:// URL. Check HTTP_PROXY, HTTPS_PROXY and the settings.',
    );
  }
  const [username, password] = [percentDecode(url.username), percentDecode(url.password)];
  return { type, host: hostOf(url), port: Number(url.port || DEFAULT_PORTS[type]), username, password };
}

export function proxyAuthorization({ username, password }: ProxyServer): string[] {
  if (!username && !password) return [];
  return ['Proxy-Authorization', `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`];
}

const variable = (name: string) => process.env[name.toLowerCase()] || process.env[name];

/** The proxy that `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY` choose for a URL. */
export function environmentProxy(url: URL): string | undefined {
  const address = (url.protocol === 'https:' && variable('HTTPS_PROXY')) || variable('HTTP_PROXY');
  const exceptions = (variable('NO_PROXY') ?? '').toLowerCase().split(/[,\s]+/);
  return address && !exceptions.some((entry) => entry && isExcepted(url, entry)) ? address : undefined;
}

/** An entry is `*`, a domain with its subdomains, an address or a CIDR range. A domain or address may have a port. */
function isExcepted(url: URL, entry: string): boolean {
  if (entry === '*') return true;
  const [, written = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port && Number(port) !== portOf(url)) return false;
  const [name = '', bits] = written.replace(/[[\]]/g, '').split('/');
  const host = hostOf(url).replace(/\.$/, '');
  const version = isIP(name);
  if (!version) return isIP(host) === 0 && `.${host}`.endsWith(`.${name.replace(/^\*?\.|\.$/g, '')}`);

  const [family, length] = version === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  if (isIP(host) !== version || (bits !== undefined && !(/^\d+$/.test(bits) && Number(bits) <= length))) return false;
  const range = new BlockList();
  range.addSubnet(name, Number(bits ?? length), family);
  return range.check(host, family);
}
