export interface ClientCertificate {
  /** A host name or `*.example.com`, which also matches `example.com`. Left out, it matches every host. */
  host?: string;
  port?: number;
  cert?: Uint8Array;
  key?: Uint8Array;
  pfx?: Uint8Array;
  passphrase?: string;
}

export interface ProxySettings {
  /** `http://`, `https://` or `socks5://`, with any credentials. */
  url: string;
  /** While off, it serves only the requests whose `proxy` setting is `always`. */
  enabled: boolean;
  /** `false` skips certificate checks for what goes through it. */
  verifyTls?: boolean;
}

/** What applies to every request that does not say otherwise. */
export interface NetworkSettings {
  timeoutMs?: number;
  followRedirects?: boolean;
  verifyTls?: boolean;
  /** PEM certificates to trust beside Node's own. */
  extraCaCerts?: string[];
  /** The first that matches is used. */
  clientCertificates?: ClientCertificate[];
  /** Beats `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. */
  proxy?: ProxySettings;
}
