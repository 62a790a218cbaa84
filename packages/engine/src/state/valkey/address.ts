import { PosternError } from '@postern/runner/model';

export interface Address {
  host: string;
  port: number;
  isSecure: boolean;
  username: string;
  password: string;
  database: number;
  /** How messages name the server. It holds no credential. */
  name: string;
}

const DEFAULT_PORT = 6379;

/** The error never quotes the URL, because of its password. */
export function parseAddress(text: string): Address {
  const url = URL.parse(text.trim());
  const scheme = /^(?:redis|valkey)(s?):$/.exec(url?.protocol ?? '');
  // A password with a bare `/`, `?` or `#` leaves such a rest, and its start would be taken for the host.
  if (!url?.hostname || !scheme || !/^\/?\d{0,5}$/.test(url.pathname + url.search + url.hash)) throw badAddress();
  const port = Number(url.port || DEFAULT_PORT);
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port,
    isSecure: scheme[1] === 's',
    username: decoded(url.username),
    password: decoded(url.password),
    database: Number(url.pathname.slice(1)),
    name: `${url.hostname}:${port}`,
  };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw badAddress();
  }
}

const badAddress = () =>
  new PosternError(
    'invalid_option',
    '‹state› must be a URL such as redis://valkey:6379, or rediss:// for TLS. It may have a user and a password, ' +
      'both percent-encoded, and the number of a database as its path, but no query.',
  );
