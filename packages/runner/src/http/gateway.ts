import type { Authenticator, TokenSource } from '../auth/authenticator';
import { loginToken, TokenCache } from '../auth/oauth2';
import { toFailure } from '../model/error';
import type { Exchange } from '../model/execution';
import type { Limits } from '../model/limits';
import type { ResolvedRequest } from '../model/message';
import type { NetworkSettings } from '../model/network';
import { Cookies } from './cookies';
import { transferError } from './errors';
import { describe, urlOf } from './message';
import {
  checkPolicy,
  type OutgoingRequest,
  prepare,
  type SendContext,
  toOutgoing,
  withAuthAndCookies,
} from './outgoing';
import { followRedirect, isSameOrigin, tooManyRedirects } from './redirect';
import { type FinalReply, headerText, type Reply } from './reply';
import { Transfer } from './transfer';
import type { Transport } from './transport';

/** The one way out. Everything that Postern sends passes here, and so meets `beforeSend` and the limits. */
export class Gateway {
  readonly #tokens = new TokenCache();
  #transport: Promise<Transport> | undefined;

  constructor(
    private readonly network: NetworkSettings,
    private readonly limits: Limits,
  ) {}

  /** A failure of the request is in the result. Only an abort rejects. */
  async send(request: ResolvedRequest, context: SendContext): Promise<Exchange> {
    await this.open();
    let startedAt = performance.now();
    const { awaitTurn } = context;
    const paced: SendContext = {
      ...context,
      async awaitTurn(signal) {
        const since = performance.now();
        await awaitTurn?.(signal).finally(() => (startedAt += performance.now() - since));
      },
    };
    const exchange: Exchange = { url: request.url, warnings: [], durationMs: 0 };
    try {
      await this.#follow(request, awaitTurn ? paced : context, exchange);
      // Cancelling a stream only ends it.
      context.signal?.throwIfAborted();
      if (exchange.response?.isText) await context.redactor.learnTextAsync(exchange.response.text(), context.signal);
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

  /** The transport loads on first need, which lets the sandbox's worker start meanwhile. */
  open(): Promise<Transport> {
    this.#transport ??= import('./transport').then(({ Transport }) => new Transport(this.network));
    return this.#transport;
  }

  async close(): Promise<void> {
    (await this.#transport)?.close();
  }

  /** Sends a request, and again for each redirect and challenge, noting in `exchange` how far it got. */
  async #follow(request: ResolvedRequest, context: SendContext, exchange: Exchange): Promise<void> {
    const { redactor, dialect, signal, onStreamProgress } = context;
    const { warnings } = exchange;
    const { settings = {} } = request;
    const maxRedirects = settings.maxRedirects ?? this.limits.redirects;
    const timeoutMs = settings.timeoutMs || (this.network.timeoutMs ?? this.limits.requestTimeoutMs);
    const follows = settings.followRedirects ?? this.network.followRedirects ?? true;
    const sendsReferer = dialect?.refererOnRedirect ?? false;
    const rules = { settings, redactor, warnings, sendsReferer, turnsAllToGet: Boolean(dialect) };
    const bounds = context.stream ?? (request.protocol && {});
    const limit = this.limits.downloadBytes;
    const cookies = jarFor(request, context);

    const prepared = await prepare(request, context, warnings, this.#tokenSource(context));
    const transport = await this.open();
    let { message } = prepared;
    let authenticator: Authenticator | undefined = prepared.authenticator;
    let transfer: Transfer | undefined;
    let reply: FinalReply | undefined;
    try {
      for (let redirects = 0; ; ) {
        const sent = await withAuthAndCookies(message, redactor, authenticator, cookies);
        const { origin, href } = sent.target;
        exchange.url = urlOf(sent);
        await context.awaitTurn?.(signal);
        await checkPolicy(toOutgoing(sent, context, redirects > 0), context.beforeSend);

        // The clock starts after the policy, which may have waited for a person.
        transfer ??= new Transfer(timeoutMs, signal);
        const options = { transfer, redactor, bounds, onStreamProgress, limit, settings, dialect };
        exchange.sent = describe(sent);
        reply = await transport.send(sent, options).catch((error) => {
          throw transferError(error, origin, options.transfer);
        });
        await cookies?.store(href, reply.headers);
        const next = follows ? followRedirect(message, sent, reply, rules) : undefined;
        redactor.learnHeaders(reply.headers.map(([name, value]) => [name, headerText(value)]));

        if (next) {
          if (++redirects > maxRedirects) throw tooManyRedirects(maxRedirects, settings);
          if (!isSameOrigin(sent.target, next.target)) authenticator = undefined;
          message = next;
        } else if (!authenticator?.answers(reply)) {
          const advice = reply.status === 401 && (await authenticator?.advice());
          if (advice) warnings.push(`The API refused the saved token. ${advice}`);
          return await transport.receive(sent, reply, exchange, options);
        }
        discard(reply);
      }
    } finally {
      reply?.body.close();
      transfer?.finish();
    }
  }

  #tokenSource(context: SendContext): TokenSource {
    const { redactor, beforeSend } = context;
    const send = (request: ResolvedRequest) =>
      this.send(request, { ...context, purpose: 'token', cookies: undefined, dialect: undefined, stream: undefined });
    // A login's refresh holds nothing of the caller's. It cannot be cancelled, which would lose a token that rotates.
    const refresh = (request: ResolvedRequest) => this.send(request, { redactor, beforeSend, purpose: 'token' });
    return (parameters, rejected, login) =>
      login ? loginToken(login, rejected, redactor, refresh) : this.#tokens.get(parameters, rejected, context, send);
  }
}

/** A body that has all but arrived may end first, which keeps its connection open for the next hop. */
function discard({ body }: Reply): void {
  setImmediate(() => body.close());
}

/** A request on its own still needs a jar, for the cookies that its redirects set. */
function jarFor({ settings }: ResolvedRequest, { cookies }: SendContext): Cookies | undefined {
  return settings?.cookies === false ? undefined : (cookies ?? new Cookies());
}
