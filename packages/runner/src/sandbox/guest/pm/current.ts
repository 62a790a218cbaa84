// The request, response and cookies of the running phase, each made when a script first asks for it.
import type { RequestTemplate } from '../../../model/request';
import { call, stringify } from '../bridge';
import { phaseRequest } from '../http/request';
import { phaseResponse } from '../http/response';
import { current, run, taskInfo } from '../state';
import { conventions } from './conventions';
import { CookieList, cookiesFor } from './cookies';
import { Request, requestTemplate } from './request';
import { Response } from './response';

function makeRequest(): Request {
  const saved = phaseRequest();
  const { requestId: id, requestName: name } = taskInfo();
  const followRedirects = saved.settings?.followRedirects ?? true;
  return Object.assign(Request.fromTemplate(saved), { id, name, followRedirects });
}

/** Called with `pm.request` when it has been made. */
export const requestHooks: ((request: Request, saved: RequestTemplate) => void)[] = [];

export function currentRequest(): Request {
  return current.phase.get(Request, () => {
    const request = makeRequest();
    for (const hook of requestHooks) hook(request, phaseRequest());
    return request;
  });
}

/** The saved request with the parts that scripts have changed. The other parts stay exactly as they were written. */
export function changedRequest(): RequestTemplate | undefined {
  if (!current.phase.has(Request)) return undefined;
  const saved = phaseRequest();
  const [before, after] = [makeRequest(), currentRequest()].map((request) => ({
    ...requestTemplate(request, saved),
    settings: { ...saved.settings, followRedirects: Boolean(request.followRedirects) },
  }));
  const changes = Object.entries(after as object).filter(
    ([part, value]) => stringify(value) !== stringify(Reflect.get(before as object, part)),
  );
  return changes.length > 0 ? { ...saved, ...Object.fromEntries(changes) } : undefined;
}

function makeResponse(): Response | undefined {
  const reader = phaseResponse() ?? conventions.responseBeforeSending?.();
  return reader && new Response(reader);
}

export function currentResponse(): Response | undefined {
  return current.phase.get(Response, makeResponse);
}

export function currentCookies(): CookieList {
  return current.phase.get(CookieList, () => {
    let cookies = new CookieList();
    try {
      cookies = cookiesFor(call('lastUrl') ?? phaseRequest().url);
    } catch {
      // A URL that is not complete yet has no cookies.
    }
    if (run.dialect.cookieObjects) cookies.assimilate(currentResponse()?.cookies ?? []);
    return cookies;
  });
}
