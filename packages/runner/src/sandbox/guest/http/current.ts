// The request, response and cookies of the running phase, each made when a script first asks for it.
import type { RequestTemplate } from '../../../model/request';
import { call, stringify } from '../bridge';
import { current, hasEasyPostmanObjects, run } from '../state';
import { CookieList, cookiesFor } from './cookies';
import { Request, requestTemplate } from './request';
import { Response } from './response';

const savedRequest = () => current.phase.get(savedRequest, () => call('request')) as RequestTemplate;

function makeRequest(): Request {
  const saved = savedRequest();
  const { requestId: id, requestName: name } = current.task.info;
  const followRedirects = saved.settings?.followRedirects ?? true;
  return Object.assign(Request.fromTemplate(saved), { id, name, followRedirects });
}

export function currentRequest(): Request {
  return current.phase.get(Request, makeRequest);
}

/** The saved request with the parts that scripts have changed. The other parts stay exactly as they were written. */
export function changedRequest(): RequestTemplate | undefined {
  if (!current.phase.has(Request)) return undefined;
  const saved = savedRequest();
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
  const { response } = current.task;
  if (response) return new Response(response);
  return hasEasyPostmanObjects() ? Response.placeholder() : undefined;
}

export function currentResponse(): Response | undefined {
  return current.phase.get(Response, makeResponse);
}

export function currentCookies(): CookieList {
  return current.phase.get(CookieList, () => {
    let cookies = new CookieList();
    try {
      cookies = cookiesFor(call('lastUrl') ?? savedRequest().url);
    } catch {
      // A URL that is not complete yet has no cookies.
    }
    if (run.dialect.cookieObjects) cookies.assimilate(currentResponse()?.cookies ?? []);
    return cookies;
  });
}
