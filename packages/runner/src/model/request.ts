import type { Auth } from './auth';

/** A header, form field or path variable. Keys may repeat, and both sides may hold `{{variables}}`. */
export interface Row {
  key: string;
  value: string;
  disabled?: boolean;
}

/** A multipart field. With `file`, `value` is a path. */
export interface FormPart extends Row {
  file?: boolean;
  fileName?: string;
  contentType?: string;
}

/** A file that takes the place of a line in a text body. */
export interface IncludedFile {
  /** The whole line. */
  line: string;
  path: string;
  /** The file is text, in `charset` or else UTF-8, and its variables are filled in. */
  filled?: boolean;
  charset?: string;
}

export type Body =
  /** `contentType` applies when the request has no `Content-Type` header. A `literal` text is no template. */
  | {
      mode: 'raw';
      text: string;
      contentType?: string;
      literal?: boolean;
      files?: IncludedFile[];
      /** `text` spells bytes. */
      encoding?: 'base64';
    }
  | { mode: 'urlencoded'; fields: Row[] }
  | { mode: 'formdata'; parts: FormPart[] }
  | { mode: 'file'; path: string }
  /** `variables` is JSON text, because it may hold unquoted `{{variables}}`. */
  | { mode: 'graphql'; query: string; variables?: string; operationName?: string };

/** A message to send on a WebSocket. A blank one is not sent. */
export interface SavedMessage {
  /** It may hold `{{variables}}`. */
  data: string;
  /** `data` spells the bytes of a binary message. Left out, the message is text. */
  encoding?: 'hex' | 'base64';
  /** How many more messages the server must send before this one leaves. */
  waitFor?: number;
  /** It is a draft, and is not sent. */
  disabled?: boolean;
}

/** How a request travels. A request inherits each setting that it leaves out from its folders, then from the runner. */
export interface RequestSettings {
  followRedirects?: boolean;
  maxRedirects?: number;
  /** Keep the method and body on a 301, 302 or 303. */
  keepMethodOnRedirect?: boolean;
  /** Keep `Authorization` on a redirect to another origin. */
  keepAuthorizationOnRedirect?: boolean;
  omitRefererOnRedirect?: boolean;
  /** `false` neither sends nor stores cookies. */
  cookies?: boolean;
  timeoutMs?: number;
  httpVersion?: 'auto' | 'http1' | 'http2';
  /** `always` uses a configured proxy even while it is switched off. */
  proxy?: 'always' | 'never';
  verifyTls?: boolean;
  /** `false` sends the query as it is written. */
  encodeUrl?: boolean;
  /** Send the body even with a method that usually has none, such as GET. */
  alwaysSendBody?: boolean;
  /** How often a WebSocket pings. Default 30,000; 0 is never. */
  pingIntervalMs?: number;
  /** Lower-case names of default headers to leave out. */
  omitHeaders?: string[];
}

/** A request before its variables are resolved. Saved requests and the requests of scripts share this shape. */
export interface RequestTemplate {
  /** Left out, it is HTTP. `SSE` and `WebSocket` run too; any other name, such as `gRPC`, is only listed. */
  protocol?: string;
  /** Default `GET`. */
  method?: string;
  /** The whole URL with its enabled query parameters. */
  url: string;
  /** Query parameters that are switched off. Only scripts see them. */
  disabledQuery?: Row[];
  /** The pairs of the query that are percent-encoded already, such as `q=a%20b`. */
  encodedQuery?: string[];
  /** Values for the `:name` parts of the path. */
  pathVariables?: Row[];
  headers?: Row[];
  body?: Body;
  /** What a WebSocket sends once it is open, in order. A WebSocket has no `body`. */
  messages?: SavedMessage[];
  /** Left out, it is inherited. */
  auth?: Auth;
  settings?: RequestSettings;
}
