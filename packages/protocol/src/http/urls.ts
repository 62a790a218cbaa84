export const isLoopback = (host: string) => /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/.test(host);

/** Whether nobody on the way can change what the URL gives. */
export function isSecureUrl(text: unknown): text is string {
  const url = typeof text === 'string' ? URL.parse(text) : null;
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
}

/** Of a name that may be a URL, or have a port. */
export function hostnameOf(name: string): string | undefined {
  return (URL.parse(name.includes('://') ? name : `http://${name}`) ?? URL.parse(`http://[${name}]`))?.hostname;
}

/** Without the query, or a slash at the end. */
export const pathOf = (target = '') => target.replace(/\/?(\?.*)?$/, '');
