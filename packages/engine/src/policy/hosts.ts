const PATTERN = /^(?:(https?):\/\/)?(\[[\da-f:.]+\]|[\p{L}\p{N}_.*-]+)(?::(\d{1,5}|\*))?\/?$/iu;

/** A host in which `*` stands for any text, with a scheme and a port if they are to count. */
export const isHostPattern = (pattern: string) => PATTERN.test(pattern);

export function matchesHost(patterns: readonly string[], origin: string): boolean {
  const url = new URL(origin);
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  return patterns.some((pattern) => {
    const [, scheme, host = '', wantedPort = '*'] = PATTERN.exec(pattern.toLowerCase()) ?? [];
    // Through `URL`, so that an international name is compared as it is sent.
    const name = URL.parse(`http://${host}`)?.hostname ?? host;
    const hosts = new RegExp(`^${name.replace(/[.[\]]/g, '\\$&').replace(/\*|%2a/gi, '.*')}\\.?$`);
    return hosts.test(url.hostname) && [port, '*'].includes(wantedPort) && (!scheme || `${scheme}:` === url.protocol);
  });
}

/** `URL` has already turned every other spelling of an address into these. */
export function isLoopback(origin: string): boolean {
  return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(new URL(origin).hostname);
}
