import type { Dispatcher, ProxyAgent } from 'undici';
import { PosternError } from '../model/error';

/** curl accepts a proxy without a scheme, so people write one. */
function fromEnvironment(name: string): string {
  const value = process.env[name.toLowerCase()] || process.env[name] || '';
  return value && !value.includes('://') ? `http://${value}` : value;
}

/** Goes through the proxy at `uri` or, without one, through that of the environment if there is any. */
export async function proxyDispatcher(
  uri: string | undefined,
  options: Omit<ProxyAgent.Options, 'uri'>,
): Promise<Dispatcher | undefined> {
  const [httpProxy, httpsProxy] = [fromEnvironment('HTTP_PROXY'), fromEnvironment('HTTPS_PROXY')];
  if (!uri && !httpProxy && !httpsProxy) return undefined;
  const { default: undici } = await import('undici');
  // Without this, undici asks for a tunnel even for plain HTTP, which many proxies refuse.
  const shared = { ...options, proxyTunnel: false };
  try {
    return uri
      ? new undici.ProxyAgent({ ...shared, uri })
      : new undici.EnvHttpProxyAgent({ ...shared, httpProxy, httpsProxy });
  } catch (cause) {
    const message = 'The address of the proxy is not a valid URL. Check HTTP_PROXY, HTTPS_PROXY and the settings.';
    throw new PosternError('invalid_proxy', message, { cause });
  }
}
