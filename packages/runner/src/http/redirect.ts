import { PosternError } from '../model/error';
import { headerValue } from '../model/message';
import type { RequestSettings } from '../model/request';
import type { Redactor } from '../redact/redactor';
import { contentOf, type Message, setHeader, withoutHeader } from './message';
import { headerText, type Reply } from './reply';
import { handshakeOf, splitUrl, Target } from './target';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const ORIGIN_BOUND_HEADERS = /^(host|authorization|cookie)$/i;

interface RedirectRules {
  settings: RequestSettings;
  sendsReferer: boolean;
  /** A 301 or 302 turns every method into GET, as in the applications that save requests. By RFC 9110, only POST. */
  turnsAllToGet: boolean;
  redactor: Redactor;
  warnings: string[];
}

/** Moving from HTTP to HTTPS on the default ports of one host only makes things safer. */
export function isSameOrigin(from: Target, to: Target): boolean {
  return (
    from.origin === to.origin || (to.origin === from.origin.replace('http:', 'https:') && !/:\d+$/.test(to.origin))
  );
}

/**
 * The message that follows a redirect, if there is one. `message` is the last one before auth and cookies were added,
 * and `sent` is what left.
 */
export function followRedirect(
  message: Message,
  sent: Message,
  reply: Reply,
  rules: RedirectRules,
): Message | undefined {
  const { settings } = rules;
  const location = REDIRECTS.has(reply.status) ? headerValue(reply.headers, 'location') : undefined;
  if (location === undefined) return undefined;
  const url = URL.parse(headerText(location), sent.target.href);
  if (!url || !(message.frames ? /^(http|ws)s?:$/ : /^https?:$/).test(url.protocol)) {
    rules.warnings.push('The redirect was not followed, because its Location is not an HTTP URL.');
    return undefined;
  }

  const next = { ...message, target: Target.of(handshakeOf(splitUrl(url.href))) };
  const turnsToGet = reply.status === 303 || (reply.status < 303 && (rules.turnsAllToGet || message.method === 'POST'));
  if (turnsToGet && !settings.keepMethodOnRedirect) {
    if (reply.status === 301 && !/^(GET|HEAD)$/.test(message.method)) {
      rules.warnings.push(
        `A 301 turned the ${message.method} into a GET, so it may have had no effect. Use the new URL.`,
      );
    }
    next.method = message.method === 'HEAD' ? 'HEAD' : 'GET';
    next.body = undefined;
    next.headers = withoutHeader(next.headers, 'content-type');
  }
  const isSame = isSameOrigin(sent.target, next.target);
  if (!isSame && !dropSecrets(next, sent, rules)) {
    rules.warnings.push(
      `The redirect to ${next.target.origin} was not followed, because it would carry a secret there.`,
    );
    return undefined;
  }
  if (rules.sendsReferer && !settings.omitRefererOnRedirect) {
    setHeader(next, 'Referer', isSame ? sent.target.href : `${sent.target.origin}/`);
  }
  return next;
}

/** Takes every secret that was sent out of the next message. Gives `false` if one is where it cannot be taken out. */
function dropSecrets(next: Message, sent: Message, { redactor, settings }: RedirectRules): boolean {
  const secrets = new Set([
    ...redactor.secretsIn(sent.target.href),
    ...redactor.secretsIn(contentOf(sent)),
    ...sent.headers.flatMap(([name, value]) => redactor.secretsIn(value, name)),
  ]);
  // A secret that the server itself put in the Location, such as the signature of a download, is its to send.
  const holdsSecret = (text: string) => redactor.secretsIn(text).some((secret) => secrets.has(secret));

  next.headers = next.headers.filter(
    ([name, value]) => !ORIGIN_BOUND_HEADERS.test(name) && !redactor.isSensitive(name) && !holdsSecret(value),
  );
  const authorization = headerValue(sent.headers, 'authorization');
  if (settings.keepAuthorizationOnRedirect && authorization) setHeader(next, 'Authorization', authorization);
  next.target = next.target.withPairs(next.target.pairs.filter((pair) => !holdsSecret(`?${pair}`)));
  return !holdsSecret(next.target.href) && !holdsSecret(contentOf(next));
}

export function tooManyRedirects(limit: number, { maxRedirects }: RequestSettings): PosternError {
  const setting = maxRedirects === undefined ? '‹maxRedirects›' : "the request's own maxRedirects";
  return new PosternError(
    'too_many_redirects',
    `The request was redirected more than the limit of ${limit} times. Look for a loop, or raise ${setting}.`,
  );
}
