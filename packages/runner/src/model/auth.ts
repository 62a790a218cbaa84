/**
 * Postman's own fields for one scheme, such as `consumerKey` or `grant_type`. Flags are `'true'` or `'false'`. OAuth 2's
 * lists are numbered from 0: `audience.0`, `resource.0`, and the `.key`, `.value` and `.send_as` (`request_body`,
 * `request_url` or `request_header`) of `tokenRequestParams.0` and `refreshRequestParams.0`.
 */
export type AuthParameters = Record<string, string | undefined>;

/** Every text in it may hold `{{variables}}`. */
export type Auth =
  | { type: 'none' }
  | { type: 'bearer'; token: string }
  | { type: 'basic'; username: string; password: string }
  | { type: 'apikey'; key: string; value: string; in: 'header' | 'query' | 'cookie' }
  /** With `realm` and `nonce` among the `parameters`, the first request is signed without waiting for a challenge. */
  | { type: 'digest'; username: string; password: string; parameters?: AuthParameters }
  | { type: 'oauth1' | 'oauth2' | 'hawk' | 'awsv4' | 'jwt'; parameters: AuthParameters }
  /** A scheme that Postern cannot speak. The request fails, and the error gives `name`. */
  | { type: 'unsupported'; name: string };
