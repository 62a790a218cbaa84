// `bru.sendRequest` and `require('axios')`, which take axios's options. The request leaves like any other of a script.

import type { RequestTemplate } from '../../../../model/request';
import { buffer } from '../../globals/encoding';
import type { ResponseReader } from '../../http/response';
import { jsonOrText } from '../../http/response';
import { send } from '../../http/send';
import { encodeFields, toBody, toFields } from './body';
import { sameName } from './headers';
import { headersOf, textOf } from './response';

interface Config {
  url?: string;
  baseURL?: string;
  method?: string;
  headers?: Record<string, unknown>;
  params?: object;
  data?: unknown;
  auth?: { username?: string; password?: string };
  responseType?: string;
  validateStatus?: ((status: number) => boolean) | null;
}

/** axios writes a list as `a[]=1&a[]=2`. */
const bracketed = (params: object) =>
  Object.fromEntries(
    Object.entries(params).map(([key, value]) => [
      Array.isArray(value) && !key.endsWith('[]') ? `${key}[]` : key,
      value,
    ]),
  );

function toTemplate({ url = '', baseURL, method = 'GET', headers, params, data, auth }: Config): RequestTemplate {
  const rows = Object.entries(headers ?? {})
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([key, value]) => ({ key, value: String(value) }));
  const whole = baseURL && !url.includes('://') ? `${baseURL.replace(/\/$/, '')}/${url.replace(/^\//, '')}` : url;
  const query = params && (Symbol.iterator in params ? String(params) : encodeFields(toFields(bracketed(params))));
  return {
    method: method.toUpperCase(),
    url: query ? `${whole}${whole.includes('?') ? '&' : '?'}${query}` : String(whole),
    headers: rows,
    body: toBody(data, rows.find(({ key }) => sameName(key, 'content-type'))?.value ?? ''),
    auth: auth && { type: 'basic', username: String(auth.username ?? ''), password: String(auth.password ?? '') },
  };
}

export function toAxiosResponse(reader: ResponseReader, responseType?: string) {
  const data = () => {
    if (responseType === 'arraybuffer') return buffer().from(reader.base64(), 'base64');
    return responseType === 'text' ? textOf(reader) : jsonOrText(textOf(reader));
  };
  return { status: reader.code, statusText: reader.status, headers: headersOf(reader), data: data() };
}

const isSuccess = (status: number) => status >= 200 && status < 300;

function request(config: Config): Promise<ReturnType<typeof toAxiosResponse>> {
  // Made now, so that its stack points at the script's line.
  const failure = new Error();
  return new Promise((resolve, reject) =>
    send(toTemplate(config), (error, reader) => {
      if (!reader) return reject(Object.assign(error ?? failure, { isAxiosError: true }));
      const response = toAxiosResponse(reader, config.responseType);
      const { status } = response;
      const { validateStatus = isSuccess } = config;
      if (!validateStatus || validateStatus(status)) return resolve(response);
      const code = status >= 500 ? 'ERR_BAD_RESPONSE' : 'ERR_BAD_REQUEST';
      const message = `Request failed with status code ${status}`;
      return reject(Object.assign(failure, { message, code, status, response, isAxiosError: true }));
    }),
  );
}

const configOf = (target: string | Config, more?: Config): Config =>
  typeof target === 'string' ? { ...more, url: target } : target;

export function sendRequest(target: string | Config, callback?: (error: unknown, response: unknown) => unknown) {
  const sending = request(configOf(target));
  if (!callback) return sending;
  return sending.then(
    async (response) => {
      await callback(null, response);
      return response;
    },
    (error) => callback(error, null),
  );
}

export function createAxios(defaults: Config = {}): object {
  const run = (target: string | Config, more?: Config) => {
    const config = configOf(target, more);
    return request({ ...defaults, ...config, headers: { ...defaults.headers, ...config.headers } });
  };
  const withoutData = (method: string) => (url: string, config?: Config) => run(url, { ...config, method });
  const withData = (method: string) => (url: string, data?: unknown, config?: Config) =>
    run(url, { ...config, method, data });
  return Object.assign(run, {
    ...Object.fromEntries(['get', 'delete', 'head', 'options'].map((method) => [method, withoutData(method)])),
    ...Object.fromEntries(['post', 'put', 'patch'].map((method) => [method, withData(method)])),
    request: run,
    create: createAxios,
    default: run,
    isAxiosError: (error: unknown) => Object(error).isAxiosError === true,
  });
}
