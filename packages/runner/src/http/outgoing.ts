import { Authenticator, type TokenSource } from '../auth/authenticator';
import type { SessionTokens } from '../auth/oauth2';
import { percentDecode } from '../encoding/percent';
import type { Dialect } from '../model/dialect';
import { PosternError, Refusal } from '../model/error';
import type { Logins } from '../model/login';
import { type Header, headerValue, type ResolvedRequest, type SentRequest } from '../model/message';
import type { StreamBounds, StreamProgress } from '../model/stream';
import type { Redactor } from '../redact/redactor';
import type { Cookies } from './cookies';
import { attachBody, checkMethod, describe, type Message, sendableHeaders } from './message';
import { handshakeOf, splitOnce, splitUrl, Target } from './target';

/** A request that is about to leave, with its real values. */
export interface OutgoingRequest extends SentRequest {
  origin: string;
  /** `script` is `pm.sendRequest`; `token` is the fetch of an OAuth 2 token. */
  purpose: 'request' | 'script' | 'token';
  /** It opens a WebSocket, and will send this many messages. They may change something, although its method is GET. */
  messages?: number;
  /** It follows a redirect. */
  redirected: boolean;
  /** The names of the secrets that it carries to an origin where they do not belong. */
  strayedSecrets: string[];
  /** Of a token fetch: a caller's value, and not the saved files alone, decides where it goes or what it holds. */
  decidedByCaller?: boolean;
}

export type Verdict = Pick<OutgoingRequest, 'strayedSecrets' | 'decidedByCaller'>;

/** Custody's judgement of a request, for `beforeSend` to act on. */
export type RequestCheck = (request: Omit<OutgoingRequest, keyof Verdict>) => Verdict;

/** Called before every request, redirect hop and token fetch. To refuse one, throw. */
export type BeforeSend = (request: OutgoingRequest) => void | Promise<void>;

export interface SendContext {
  redactor: Redactor;
  signal?: AbortSignal;
  beforeSend?: BeforeSend;
  /** Holds back each request until it may leave. The wait is no part of its duration. */
  awaitTurn?(signal?: AbortSignal): Promise<void>;
  cookies?: Cookies;
  tokens?: SessionTokens;
  logins?: Logins;
  purpose?: OutgoingRequest['purpose'];
  dialect?: Dialect;
  stream?: StreamBounds;
  onStreamProgress?: StreamProgress;
  check?: RequestCheck;
}

/** For a request that has no dialect to bring its own. */
const DEFAULT_HEADERS: Header[] = [
  ['User-Agent', 'Postern'],
  ['Accept-Encoding', 'gzip, deflate, br'],
];

/** The first message of an exchange, and what authenticates it. */
export async function prepare(
  request: ResolvedRequest,
  context: SendContext,
  warnings: string[],
  fetchToken: TokenSource,
) {
  const { redactor, dialect } = context;
  const lacks = (name: string) => headerValue(request.headers, name.toLowerCase()) === undefined;
  const isWebSocket = request.protocol === 'WebSocket';
  const parts = splitUrl(request.url);
  if (isWebSocket && parts.host && !/^(ws|http)s?$/i.test(parts.scheme ?? '')) {
    throw new PosternError('invalid_url', 'The URL is not that of a WebSocket. Start it with ws:// or wss://.');
  }
  const auth = [...(request.auth ?? [])];
  if (parts.userInfo && lacks('Authorization')) {
    const [username, password = ''] = splitOnce(parts.userInfo, ':');
    auth.unshift({ type: 'basic', username: percentDecode(username), password: percentDecode(password) });
  }
  const savedWins = dialect?.authConflict === 'saved';
  const authenticator = new Authenticator(auth, { savedWins, fetchToken, redactor, logins: context.logins });

  const defaults = dialect ? [] : DEFAULT_HEADERS.filter(([name]) => lacks(name));
  const message: Message = {
    method: isWebSocket ? 'GET' : checkMethod(request.method),
    target: Target.of(isWebSocket ? handshakeOf(parts) : parts),
    headers: sendableHeaders([...request.headers, ...defaults], warnings),
  };
  const typeless = request.settings?.omitHeaders?.includes('content-type') ?? false;
  if (isWebSocket) message.frames = request.messages ?? [];
  else if (request.body) await attachBody(message, request.body, { typeless, utf8: dialect?.utf8Bodies });
  return { message, authenticator };
}

/** A copy of the message with auth and cookies, whose secrets the redactor now knows. */
export async function withAuthAndCookies(
  message: Message,
  redactor: Redactor,
  authenticator?: Authenticator,
  cookies?: Cookies,
) {
  const signed = { ...message };
  await authenticator?.apply(signed);
  await cookies?.addTo(signed);
  if (signed.headers !== message.headers) signed.headers = sendableHeaders(signed.headers, []);
  redactor.learnHeaders(signed.headers);
  redactor.learnText(signed.target.href);
  if (signed.body) redactor.learnText(signed.body.text);
  for (const { data } of signed.frames ?? []) if (typeof data === 'string') redactor.learnText(data);
  return signed;
}

export function toOutgoing(message: Message, context: SendContext, redirected = false): OutgoingRequest {
  const { origin } = message.target;
  const purpose = context.purpose ?? 'request';
  const messages = message.frames && { messages: message.frames.length };
  const request: OutgoingRequest = {
    origin,
    purpose,
    redirected,
    strayedSecrets: [],
    ...messages,
    ...describe(message),
  };
  // A redirect stays at an origin that was checked, or has had its secrets taken out.
  return redirected ? request : Object.assign(request, context.check?.(request));
}

export async function checkPolicy(request: OutgoingRequest, beforeSend?: BeforeSend): Promise<void> {
  try {
    await beforeSend?.(request);
  } catch (cause) {
    const code = cause instanceof PosternError ? cause.code : 'refused';
    throw new Refusal(code, cause instanceof Error ? cause.message : String(cause), { cause });
  }
}
