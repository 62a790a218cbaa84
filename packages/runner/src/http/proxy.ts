import { type Dispatcher, EnvHttpProxyAgent, ProxyAgent } from 'undici';
import { PosternError } from '../model/error';

export type ProxyAddress = { uri: string } | { httpProxy: string; httpsProxy: string };

/** A module of its own, because proxies need the whole of undici. */
export function proxyDispatcher(address: ProxyAddress, options: Omit<ProxyAgent.Options, 'uri'>): Dispatcher {
  // Without this, undici asks for a tunnel even for plain HTTP, which many proxies refuse.
  const shared = { ...options, proxyTunnel: false };
  try {
    return 'uri' in address
      ? new ProxyAgent({ ...shared, ...address })
      : new EnvHttpProxyAgent({ ...shared, ...address });
  } catch (cause) {
    const message = 'The address of the proxy is not a valid URL. Check HTTP_PROXY, HTTPS_PROXY and the settings.';
    throw new PosternError('invalid_proxy', message, { cause });
  }
}
