import { setMaxListeners } from 'node:events';
import { PosternError } from '../../model/error';
import { type Limits, MAX_TIMER_MS } from '../../model/limits';
import type { HttpResponse } from '../../model/message';
import type { RequestTemplate } from '../../model/request';
import type { ScriptHost } from '../contract';

const MAX_IN_FLIGHT = 32;
/** In multiples of the script time-out: the idle time after which no wait may start, and the longest single wait. */
const IDLE_FACTOR = 6;
const PAUSE_FACTOR = 60;

interface Ended {
  id: number;
  response?: HttpResponse;
  value?: unknown;
  error?: unknown;
}

type Work = (id: number, signal: AbortSignal) => Promise<Partial<Ended>>;

/** The requests and host functions that the scripts of one phase start, and the time that they spend waiting. */
export class ScriptRequests {
  readonly #controller = new AbortController();
  readonly #queued: [id: number, work: Work][] = [];
  readonly #ended: Ended[] = [];
  readonly #responses = new Map<number, HttpResponse>();
  #count = 0;
  #inFlight = 0;
  #heldBytes = 0;
  #idleMs = 0;
  #wake?: () => void;

  constructor(
    private readonly host: ScriptHost,
    private readonly limits: Limits,
  ) {
    setMaxListeners(0, this.#controller.signal);
  }

  start({ method, url, pathVariables, headers, body, auth }: RequestTemplate): number {
    if (body?.mode === 'file' || (body?.mode === 'formdata' && body.parts.some((part) => part.file))) {
      throw new PosternError('script_unsupported', 'pm.sendRequest cannot upload files. Save the request instead.');
    }
    const request = { method, url, pathVariables, headers, body, auth, settings: { alwaysSendBody: true } };
    return this.#enqueue(async (id, signal) => ({ response: this.#hold(id, await this.host.send(request, signal)) }));
  }

  startSaved(path: string): number {
    return this.#enqueue(async (id) => {
      if (!this.host.runRequest)
        throw new PosternError('script_unsupported', 'Saved requests cannot be run from here.');
      const { response, changes } = await this.host.runRequest(path);
      return { response: response && this.#hold(id, response), value: changes };
    });
  }

  invoke(id: number, name: string, args: unknown[]): void {
    const { functions = {} } = this.host;
    this.#enqueue(async (_, signal) => {
      if (!Object.hasOwn(functions, name))
        throw new PosternError('script_unsupported', `${name} is not available here.`);
      return { value: await functions[name]?.(args, signal) };
    }, id);
  }

  response(id: number): HttpResponse | undefined {
    return this.#responses.get(id);
  }

  /** The next request to end, or nothing after `ms`. */
  async wait(ms: number): Promise<Ended | undefined> {
    if (this.#ended.length === 0) {
      if (this.#inFlight === 0 && !this.host.waitsFreely) this.#countIdle(ms);
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, Math.min(ms, MAX_TIMER_MS));
      });
      clearTimeout(timer);
    }
    return this.#ended.shift();
  }

  abort(): void {
    this.#queued.length = 0;
    if (this.#inFlight > 0) this.#controller.abort();
    this.#wake?.();
  }

  #countIdle(ms: number): void {
    const timeout = this.limits.scriptTimeoutMs || Number.POSITIVE_INFINITY;
    const refuse = (what: string, factor: number) =>
      new PosternError(
        'script_timeout',
        `${what} the limit of ${factor * timeout} ms, which is ${factor} times ‹timeoutScript›. Clear the timer or interval when it is done, or raise ‹timeoutScript›.`,
      );
    if (ms > PAUSE_FACTOR * timeout) throw refuse('The script waits for a timer that is longer than', PAUSE_FACTOR);
    if (this.#idleMs > IDLE_FACTOR * timeout) throw refuse("The script's timers kept running past", IDLE_FACTOR);
    this.#idleMs += ms;
  }

  #enqueue(work: Work, id = ++this.#count): number {
    this.#queued.push([id, work]);
    this.#sendNext();
    return id;
  }

  async #sendNext(): Promise<void> {
    const next = this.#inFlight < MAX_IN_FLIGHT && this.#queued.shift();
    if (!next) return;
    const [id, work] = next;
    this.#inFlight++;
    try {
      this.#ended.push({ id, ...(await work(id, this.#controller.signal)) });
    } catch (error) {
      this.#ended.push({ id, error });
    }
    this.#inFlight--;
    this.#sendNext();
    this.#wake?.();
  }

  /** Bodies stay on this side until they are read, but they count as the script's memory. */
  #hold(id: number, response: HttpResponse): HttpResponse {
    this.#heldBytes += response.body.length;
    if (this.#heldBytes > this.limits.scriptMemoryBytes) {
      throw new PosternError(
        'script_memory',
        `The responses to this script's requests add up to more than the limit of ${this.limits.scriptMemoryBytes / 2 ** 20} MiB. Raise ‹maxScriptMemory›.`,
      );
    }
    this.#responses.set(id, response);
    return response;
  }
}
