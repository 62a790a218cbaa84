import type { Capture, Collection } from '../model/collection';
import { PosternError, Refusal } from '../model/error';
import type { Execution } from '../model/execution';
import { headerValue } from '../model/message';
import type { RequestTemplate } from '../model/request';
import { type LocatedRequest, locateRequests, requestName } from '../model/tree';
import type { RunContext } from './context';

interface Index {
  byId: Map<string, LocatedRequest>;
  byVariable: Map<string, { located: LocatedRequest; capture: Capture }>;
}

const indexes = new WeakMap<Collection, Index>();
const MAX_CHAIN = 100;

function indexOf(collection: Collection): Index {
  let index = indexes.get(collection);
  if (index) return index;
  index = { byId: new Map(), byVariable: new Map() };
  const imported = (collection.imported ?? []).map((request): LocatedRequest => ({ request, parents: [collection] }));
  for (const located of [...imported, ...locateRequests(collection)]) {
    index.byId.set(located.request.id, located);
    for (const capture of located.request.captures ?? []) index.byVariable.set(capture.variable, { located, capture });
  }
  indexes.set(collection, index);
  return index;
}

/** The request whose exchange gives a variable its value. */
export function capturingRequest(collection: Collection, variable: string): LocatedRequest | undefined {
  return indexOf(collection).byVariable.get(variable.trim())?.located;
}

async function capturedText({ of, part, path }: Capture, { url, sent, response }: Execution) {
  if (!sent || !response) return undefined;
  if (part === 'url') return url;
  if (part === 'status') return String(response.status);
  if (part === 'header') return headerValue((of === 'request' ? sent : response).headers, path?.toLowerCase() ?? '');
  const body = of === 'request' ? sent.body : response.text();
  return path ? (await import('../variables/select')).selectText(body, path) : body;
}

/** Sets the variables that come from an exchange, and first sends the requests that another depends on. */
export class Captures {
  /** The latest execution of each request that others may depend on. */
  readonly #latest = new Map<string, { at: number; status?: number }>();
  readonly #waiting = new Set<string>();

  constructor(private readonly run: RunContext) {}

  async take({ request }: LocatedRequest, execution: Execution): Promise<void> {
    const { run } = this;
    if (!execution.sent && !execution.response) return;
    this.#latest.set(request.id, { at: performance.now(), status: execution.response?.status });
    for (const capture of request.captures ?? []) {
      const value = await capturedText(capture, execution);
      const takenAt = capture.maxAgeMs ? Date.now() : undefined;
      run.variables.write({ scope: 'collection', key: capture.variable, value }, run.tainted, takenAt);
    }
  }

  /** Has `send` run what the current request depends on, and throws if a value is still missing then. */
  async prepare(
    { request }: LocatedRequest,
    template: RequestTemplate,
    send: (other: LocatedRequest) => Promise<Execution>,
  ): Promise<void> {
    const { byId, byVariable } = indexOf(this.run.options.collection);
    if (byVariable.size === 0 && !request.needs) return;
    const names = this.#namesIn(template);
    const wanted = names.flatMap((name) => byVariable.get(name.trim()) ?? []);
    const others = new Set([
      ...(request.needs ?? []).flatMap((id) => (this.#latest.has(id) ? [] : (byId.get(id) ?? []))),
      ...wanted.filter(({ located, capture }) => this.#isDue(located, capture)).map(({ located }) => located),
    ]);

    const startedAt = performance.now();
    this.#waiting.add(request.id);
    try {
      for (const other of others) {
        // An earlier one of them may have needed it too.
        if ((this.#latest.get(other.request.id)?.at ?? 0) < startedAt) await this.#sendFirst(other, send);
      }
    } finally {
      this.#waiting.delete(request.id);
    }
    const missing = wanted.find(({ capture }) => this.run.variables.scopes.own(capture.variable) === undefined);
    if (!missing) return;
    const status = this.#latest.get(missing.located.request.id)?.status;
    throw new PosternError(
      'capture_missing',
      `{{${missing.capture.variable}}} has no value: "${requestName(missing.located.request)}" ` +
        `${status ? `answered with status ${status}, and nothing matches there` : 'got no response'}. ` +
        'Run that request to see why, or pass the value as an override.',
    );
  }

  async #sendFirst(other: LocatedRequest, send: (other: LocatedRequest) => Promise<Execution>): Promise<void> {
    const name = requestName(other.request);
    if (this.#waiting.has(other.request.id) || this.#waiting.size > MAX_CHAIN) {
      throw new PosternError(
        'request_cycle',
        `"${name}" depends on its own response, or on a chain of more than ${MAX_CHAIN} requests. ` +
          'Break the chain, or pass the value as an override.',
      );
    }
    const { error } = await send(other);
    if (!error) return;
    const Failure = error.refused ? Refusal : PosternError;
    const message = `"${name}" has to be sent first, and failed: ${error.message}`;
    throw new Failure(error.code, this.#waiting.size > 1 ? error.message : message);
  }

  #isDue({ request }: LocatedRequest, { variable, maxAgeMs }: Capture): boolean {
    const { scopes } = this.run.variables;
    const at = this.#latest.get(request.id)?.at;
    if (scopes.own(variable) === undefined && at === undefined) return true;
    if (maxAgeMs === undefined || scopes.overridden.has(variable)) return false;
    if (at !== undefined) return performance.now() - at >= maxAgeMs;
    const takenAt = this.run.session.takenAt(this.run.options.collection.id, variable);
    return takenAt === undefined || Date.now() - takenAt >= maxAgeMs;
  }

  #namesIn(template: RequestTemplate): string[] {
    const resolver = this.run.resolver();
    JSON.stringify(template, (_key, value) => {
      if (typeof value === 'string') resolver.text(value);
      return value?.disabled || typeof value !== 'object' ? undefined : value;
    });
    return [...resolver.used, ...resolver.unresolved];
  }
}
