/// <reference path="../embedded.d.ts" />
import { PosternError } from '../../model/error';
import type { Limits } from '../../model/limits';
import type { HttpResponse } from '../../model/message';
import type { ScriptHost, ScriptTask } from '../contract';
import type { LibraryName } from '../libraries';
import type { Answer, Call, GuestError, HostCalls, ResponseSummary, SettledRequest } from '../messages';
import type { Programs } from './programs';
import { ScriptRequests } from './requests';

type Handlers = {
  [Name in keyof HostCalls]: (
    ...args: Parameters<HostCalls[Name]>
  ) => ReturnType<HostCalls[Name]> | Promise<ReturnType<HostCalls[Name]>>;
};

export function summarize(id: number, { status, statusText, durationMs, body }: HttpResponse): ResponseSummary {
  const phrase = statusText || `HTTP ${status}`;
  return { id, code: status, status: phrase, time: Math.round(durationMs), size: body.length };
}

function describeError(error: unknown): GuestError {
  const code = error instanceof PosternError ? error.code : 'script_error';
  return { code, message: error instanceof Error ? error.message : String(error) };
}

/** Answers the calls that the scripts of one phase make. */
export class PhaseCalls {
  #requests?: ScriptRequests;

  constructor(
    private readonly host: ScriptHost,
    private readonly limits: Limits,
    private readonly programs: Programs,
    private readonly task: ScriptTask,
  ) {}

  async answer([name, args, touched]: Call): Promise<Answer> {
    try {
      if (touched) this.host.touch(...touched);
      const handlers = this.#handlers();
      if (!Object.hasOwn(handlers, name)) throw new Error(`There is no call named ${name}.`);
      return { value: await Reflect.apply(handlers[name as keyof Handlers], undefined, args) };
    } catch (error) {
      return { error: describeError(error) };
    }
  }

  end(): void {
    this.#requests?.abort();
  }

  #handlers(): Handlers {
    const { host, programs, task } = this;
    this.#requests ??= new ScriptRequests(host, this.limits);
    const requests = this.#requests;
    const response = (id: number): HttpResponse => {
      const found = id === 0 ? task.response : requests.response(id);
      if (found) return found;
      throw new Error('This response belongs to an earlier script. Keep what you need of it in a variable.');
    };
    return {
      code: async (name) => {
        if (!name.startsWith('library:')) return programs.text(name);
        const { default: libraries } = await import('embedded:libraries');
        return (await libraries[name.slice('library:'.length) as LibraryName]()).default;
      },
      request: () => task.request(),
      template: () => task.template ?? task.request(),
      description: () => task.description,
      lastUrl: () => task.lastUrl,
      headers: (id) => response(id).headers,
      text: (id) => response(id).text(),
      base64: (id) => Buffer.from(response(id).body).toString('base64'),
      send: (request) => requests.start(request),
      runRequest: (path) => requests.startSaved(path),
      invoke: (id, name, args) => requests.invoke(id, name, args),
      wait: async (ms): Promise<SettledRequest | undefined> => {
        const ended = await requests.wait(ms ?? Number.POSITIVE_INFINITY);
        if (!ended) return undefined;
        const { id, response, value, error } = ended;
        return error
          ? { id, error: describeError(error) }
          : { id, value, response: response && summarize(id, response) };
      },
      dynamicVariable: (name) => host.dynamicVariable(name),
      cookies: (url) => host.cookies.list(url),
      setCookie: (url, cookie) => host.cookies.set(url, cookie),
      removeCookie: (url, name) => host.cookies.remove(url, name ?? undefined),
      clearCookies: () => host.cookies.clear(),
      jwt: async (method, args) => (await import('./jwt')).callJwt(method, args),
      findModule: async (path, from) => programs.addModule(await host.readModule(path, from ?? undefined)),
    };
  }
}
