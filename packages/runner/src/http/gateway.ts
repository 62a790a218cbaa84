import type { Authenticator, TokenSource } from '../auth/authenticator';
import { TokenCache } from '../auth/oauth2';
import { toFailure } from '../model/error';
import type { Exchange } from '../model/execution';
import type { Limits } from '../model/limits';
import type { HttpResponse, ResolvedRequest } from '../model/message';
import type { NetworkSettings } from '../model/network';
import type { Connections } from './connections';
import { Cookies } from './cookies';
import { describe } from './message';
import {
  checkPolicy,
  type OutgoingRequest,
  prepare,
  type SendContext,
  toOutgoing,
  withAuthAndCookies,
} from './outgoing';
import { followRedirect, isSameOrigin, tooManyRedirects } from './redirect';
import { toResponse } from './response';
import { transmit } from './transmit';

/** The one way out. Everything that Postern sends passes here, and so meets `beforeSend` and the limits. */
export class Gateway {
  readonly #tokens = new TokenCache();
  #connections: Promise<Connections> | undefined;

  constructor(
    private readonly network: NetworkSettings,
    private readonly limits: Limits,
  ) {}

  /** A failure of the request is in the result. Only an abort rejects. */
  async send(request: ResolvedRequest, context: SendContext): Promise<Exchange> {
    await this.open();
    const startedAt = performance.now();
    const exchange: Exchange = { url: request.url, warnings: [], durationMs: 0 };
    try {
      const response = await this.#follow(request, context, exchange);
      if (response.isText) context.redactor.learnText(response.text());
      if (response.cutBy) exchange.warnings.push(this.#whyCut(response.cutBy));
      exchange.response = response;
    } catch (error) {
      context.signal?.throwIfAborted();
      exchange.error = toFailure(error);
    }
    exchange.durationMs = Math.round(performance.now() - startedAt);
    return exchange;
  }

  /** The request as it would leave. No token is fetched for it. */
  async rehearse(request: ResolvedRequest, context: SendContext, warnings: string[] = []): Promise<OutgoingRequest> {
    const { message, authenticator } = await prepare(request, context, warnings, async () => '(fetched when sent)');
    return toOutgoing(
      await withAuthAndCookies(message, context.redactor, authenticator, jarFor(request, context)),
      context,
    );
  }

  /** undici loads on first need, which lets the sandbox's worker start meanwhile. */
  open(): Promise<Connections> {
    this.#connections ??= import('./connections').then(({ Connections }) => new Connections(this.network));
    return this.#connections;
  }

  async close(): Promise<void> {
    await (await this.#connections)?.close();
  }

  /** Sends a request, and again for each redirect and challenge, noting in `exchange` how far it got. */
  async #follow(request: ResolvedRequest, context: SendContext, exchange: Exchange): Promise<HttpResponse> {
    const { redactor, dialect, signal } = context;
    const { warnings } = exchange;
    const { settings = {} } = request;
    const maxBytes = this.limits.downloadBytes;
    const maxRedirects = settings.maxRedirects ?? this.limits.redirects;
    const timeoutMs = settings.timeoutMs || (this.network.timeoutMs ?? this.limits.requestTimeoutMs);
    const follows = settings.followRedirects ?? this.network.followRedirects ?? true;
    const rules = { settings, redactor, warnings, sendsReferer: dialect?.refererOnRedirect ?? false };
    const cookies = jarFor(request, context);

    const prepared = await prepare(request, context, warnings, this.#tokenSource(context));
    const connections = await this.open();
    let { message } = prepared;
    let authenticator: Authenticator | undefined = prepared.authenticator;
    let startedAt: number | undefined;
    for (let redirects = 0; ; ) {
      const sent = await withAuthAndCookies(message, redactor, authenticator, cookies);
      const route = await connections.routeFor(sent, settings);
      exchange.url = sent.target.href;
      await checkPolicy(toOutgoing(sent, context, redirects > 0), context.beforeSend);

      const alreadySent = startedAt !== undefined;
      startedAt ??= performance.now();
      exchange.sent = describe(sent);
      const reply = await transmit(route, sent, { signal, timeoutMs, startedAt, maxBytes, alreadySent });
      await cookies?.store(exchange.url, reply.headers);
      const next = follows ? followRedirect(message, sent, reply, rules) : undefined;
      redactor.learnHeaders(reply.headers);

      if (next) {
        if (++redirects > maxRedirects) throw tooManyRedirects(maxRedirects, settings);
        if (!isSameOrigin(sent.target, next.target)) authenticator = undefined;
        message = next;
      } else if (!authenticator?.answers(reply)) {
        return toResponse(reply, { limit: maxBytes, startedAt, decodedHeaderPrefix: dialect?.decodedHeaderPrefix });
      }
    }
  }

  #tokenSource(context: SendContext): TokenSource {
    const send = (request: ResolvedRequest) =>
      this.send(request, { ...context, purpose: 'token', cookies: undefined, dialect: undefined });
    return (parameters, rejected) => this.#tokens.get(parameters, rejected, context, send);
  }

  #whyCut(limit: 'size' | 'time'): string {
    return limit === 'time'
      ? 'The event stream was still open at the time-out, so this is what had arrived. Raise --timeout-request to listen longer.'
      : `The response is larger than the limit of ${this.limits.downloadBytes} bytes, so the rest was dropped. Raise --max-download-bytes to read more.`;
  }
}

/** A request on its own still needs a jar, for the cookies that its redirects set. */
function jarFor({ settings }: ResolvedRequest, { cookies }: SendContext): Cookies | undefined {
  return settings?.cookies === false ? undefined : (cookies ?? new Cookies());
}
