import type { ConnectionOptions } from 'node:tls';
import { type NetworkSettings, PosternError } from '@postern/runner/model';
import type { StateStore } from '../store';
import { parseAddress } from './address';
import { Connection } from './connection';
import { Sealing } from './sealing';
import { ValkeyState } from './store';

const MIN_KEY_LENGTH = 32;

interface ValkeyOptions {
  url: string;
  key?: string;
  network?: NetworkSettings;
  /** Is given each secret of these options. */
  hide(secret: string): void;
  warn(message: string): void;
}

/** Fails for a wrong option, but not for a server that is down: replicas may well start before it. */
export async function openValkeyState(options: ValkeyOptions): Promise<StateStore> {
  const { url, network = {}, hide, warn } = options;
  const address = parseAddress(url);
  // A key that comes from a file often has a line break at its end, and not on every replica.
  const key = (options.key ?? process.env.POSTERN_STATE_KEY ?? '').trim();
  if (key.length < MIN_KEY_LENGTH) {
    throw new PosternError(
      'invalid_option',
      `‹state› needs a key of ${MIN_KEY_LENGTH} characters or more in POSTERN_STATE_KEY or ‹stateKey›, the same on ` +
        'every replica. "openssl rand -hex 32" makes one.',
    );
  }
  for (const secret of [key, address.password].filter(Boolean)) hide(secret);
  const tls = address.isSecure ? await tlsOptions(network) : {};
  return new ValkeyState(new Connection(address, tls, warn), new Sealing(key));
}

/** The certificate is always verified: `insecure` is meant for the APIs. */
async function tlsOptions({ extraCaCerts = [], clientCertificates = [] }: NetworkSettings): Promise<ConnectionOptions> {
  const { secureContext } = await import('@postern/runner');
  return { secureContext: secureContext(extraCaCerts, clientCertificates[0]) };
}
