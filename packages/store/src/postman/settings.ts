import type { RequestSettings } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, flag, keyword, listOf, number } from '../files/fields';
import { isRecord, withoutUndefined } from '../files/values';

const not = (value?: boolean) => (value === undefined ? undefined : !value);

/** A list in v3, and a map of flags in v2. */
const headerNames = listOf(keyword, (saved) =>
  isRecord(saved) ? Object.keys(saved).filter((name) => saved[name]) : saved,
);

/** v2's `protocolProfileBehavior` and v3's `settings`. What is not stated is left out, so that it is inherited. */
export const settings = fieldsOf({
  followRedirects: flag,
  maxRedirects: number,
  followOriginalHttpMethod: flag,
  followAuthorizationHeader: flag,
  removeRefererHeaderOnRedirect: flag,
  disableCookies: flag,
  protocolVersion: z.enum(['auto', 'http1', 'http2']).optional().catch(undefined),
  strictSSL: flag,
  disableUrlEncoding: flag,
  disableBodyPruning: flag,
  disabledSystemHeaders: headerNames.optional(),
}).transform((saved): RequestSettings => {
  const stated: RequestSettings = {
    followRedirects: saved.followRedirects,
    maxRedirects: saved.maxRedirects,
    keepMethodOnRedirect: saved.followOriginalHttpMethod,
    keepAuthorizationOnRedirect: saved.followAuthorizationHeader,
    omitRefererOnRedirect: saved.removeRefererHeaderOnRedirect,
    cookies: not(saved.disableCookies),
    httpVersion: saved.protocolVersion,
    verifyTls: saved.strictSSL,
    encodeUrl: not(saved.disableUrlEncoding),
    alwaysSendBody: saved.disableBodyPruning,
    omitHeaders: saved.disabledSystemHeaders,
  };
  return withoutUndefined(stated);
});
