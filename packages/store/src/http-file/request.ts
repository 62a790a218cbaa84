import type { Row, SavedRequest } from '@postern/runner/model';
import { assertionScript } from './assertions';
import { authOf } from './auth';
import { graphqlBody, looksLikeGraphql, rawBody, socketMessages } from './body';
import { descriptionOf, directiveValue, promptsOf, settingsOf } from './directives';
import { inclusion, splitVersion } from './lines';
import type { Neighbours } from './neighbours';
import { placeholderNames, whyUnsupported } from './placeholders';
import type { Fault, Handler, ParsedRequest } from './syntax';

const PROTOCOLS: [method: RegExp, protocol: string][] = [
  [/^(WEBSOCKET|WSS?)$/, 'WebSocket'],
  [/^(SSE|EVENTSOURCE)$/, 'SSE'],
  [/^GRPC$/, 'gRPC'],
  [/^MQTTS?$/, 'MQTT'],
  [/^AMQP$/, 'AMQP'],
];

const named = (name: string) => (row: Row) => row.key.toLowerCase() === name;

/** Turns one request of a file into the model. What stops it from running is collected in `faults`. */
export class RequestReader {
  readonly faults: Fault[] = [];
  /** The placeholders that it may use. */
  readonly names: string[] = [];
  #headers: Row[];

  constructor(
    private readonly parsed: ParsedRequest,
    private readonly neighbours: Neighbours,
  ) {
    this.#headers = parsed.headers;
  }

  async read(): Promise<SavedRequest> {
    const { parsed } = this;
    if (parsed.method === 'CURL') {
      this.#fail('A curl command is not supported. Write it as a request line, headers and a body.');
      return { id: '', name: this.#name(`curl at line ${parsed.line}`), method: 'GET', url: '' };
    }
    if (parsed.fault) this.faults.push(parsed.fault);
    const url = this.#url();
    const content = await this.#content(url);
    const auth = authOf(this.#header('authorization') ?? '');
    if (auth) this.#dropHeader('authorization');
    const path = url.replace(/^(\w+:\/\/[^/?]*|\{\{[^{}]*\}\}(?=\/))|\?.*/gs, '') || '/';
    const name = this.#name(url ? `${content.method} ${path}` : `Line ${parsed.line}`);
    const scripts = { prerequest: await this.#scripts(parsed.before), test: await this.#tests() };
    this.#checkPlaceholders(url);
    const disabled = directiveValue(parsed, 'disabled');
    if (disabled && disabled !== 'true') this.#fail('A condition on @disabled is not supported. Remove the condition.');
    return {
      id: '',
      name,
      description: descriptionOf(parsed, name),
      url,
      headers: this.#headers,
      auth,
      settings: settingsOf(parsed),
      prompts: promptsOf(parsed),
      ...content,
      ...(scripts.prerequest.length + scripts.test.length > 0 && { scripts }),
      ...((disabled === '' || disabled === 'true') && { disabled: true }),
    };
  }

  #fail(message: string, line = this.parsed.line): void {
    this.faults.push({ message, line });
  }

  #header(name: string): string | undefined {
    return this.#headers.find(named(name))?.value;
  }

  #dropHeader(name: string): void {
    this.#headers = this.#headers.filter((row) => !named(name)(row));
  }

  #name(fallback: string): string {
    const { parsed } = this;
    return directiveValue(parsed, 'name') || directiveValue(parsed, 'title') || parsed.title || fallback;
  }

  #url(): string {
    const { url } = splitVersion(this.parsed.target);
    if (!url) this.#fail('The request has no URL. Write one after the method.');
    if (!url.startsWith('/')) return url;
    const host = this.#header('host');
    // It becomes part of the URL, and is sent from there.
    this.#dropHeader('host');
    if (!host) return `{{host}}${url}`;
    return `${/^[^/]*:8?443$/.test(host) ? 'https://' : ''}${host}${url}`;
  }

  async #content(url: string): Promise<Partial<SavedRequest>> {
    const { method, body } = this.parsed;
    const isSocketUrl = /^wss?:/i.test(url);
    const protocol =
      PROTOCOLS.find(([pattern]) => pattern.test(method))?.[1] ?? (isSocketUrl ? 'WebSocket' : undefined);
    if (method === 'GRAPHQL' && isSocketUrl) this.#fail('GraphQL over a WebSocket is not supported. Use its HTTP URL.');
    if (protocol === 'WebSocket') {
      // JetBrains takes it for the type of the messages.
      this.#dropHeader('content-type');
      const messages = socketMessages(await this.#inlined(body));
      const scheme = /^(\w+:\/\/|\{\{)/.test(url) ? '' : 'ws://';
      return { method: 'GET', protocol, messages, url: scheme + url };
    }
    if (protocol === 'SSE') return { method: 'GET', protocol };
    if (protocol) {
      this.#fail(`${protocol} requests are not supported. Run this one in its editor.`);
      return { method: 'POST', protocol };
    }

    const type = this.#header('content-type')?.toLowerCase() ?? '';
    const isMarked = method === 'GRAPHQL' || this.#header('x-request-type')?.toLowerCase() === 'graphql';
    if (isMarked || (looksLikeGraphql(body) && (!type || type.startsWith('application/json')))) {
      this.#dropHeader('x-request-type');
      if (!type.includes('json')) this.#dropHeader('content-type');
      return { method: method === 'GRAPHQL' ? 'POST' : method, body: graphqlBody(await this.#inlined(body)) };
    }
    return { method, body: await this.#rawBody(type) };
  }

  async #rawBody(type: string) {
    const { neighbours } = this;
    const body = rawBody(this.parsed.body, type, (path) => neighbours.locate(path));
    for (const file of body?.mode === 'raw' ? (body.files ?? []) : []) {
      // JetBrains fills in every file of text. A file that has its scripts was written for it.
      file.filled ||= neighbours.hasHandlers && !type.startsWith('multipart/') && /\.(json|xml|txt)$/i.test(file.path);
      const written = inclusion(file.line.trimEnd())?.path ?? '';
      const text = file.filled ? await neighbours.text(written).catch(() => '') : '';
      for (const name of placeholderNames(text)) this.names.push(name);
    }
    return body;
  }

  /** The lines, with those of each `< file` in its place. */
  async #inlined(lines: string[]): Promise<string[]> {
    const parts: string[][] = [];
    for (const [index, line] of lines.entries()) {
      const file = inclusion(line.trimEnd());
      const text = file && (await this.#attempt(this.neighbours.text(file.path), this.parsed.bodyLine + index));
      parts.push(text === undefined ? [line] : text.split(/\r?\n/));
      for (const name of placeholderNames(text ?? '')) this.names.push(name);
    }
    return parts.flat();
  }

  async #scripts(handlers: Handler[]): Promise<string[]> {
    const sources: string[] = [];
    for (const { source, path = '', line } of handlers) {
      const text = source ?? (await this.#attempt(this.neighbours.script(path), line)) ?? '';
      sources.push(this.neighbours.withImportsLocated(text, path));
    }
    return sources;
  }

  async #tests(): Promise<string[]> {
    const scripts = await this.#scripts(this.parsed.after);
    for (const { text, line } of this.parsed.assertions) {
      const script = assertionScript(text);
      if (script) scripts.push(script);
      else this.#fail('This assertion cannot be read. Write it like "?? status == 200" or "?? body id exists".', line);
    }
    return scripts;
  }

  #attempt(reading: Promise<string>, line: number): Promise<string | undefined> {
    return reading.catch((error: Error) => void this.#fail(error.message, line));
  }

  #checkPlaceholders(url: string): void {
    const { headers, body, bodyLine, line, assertions } = this.parsed;
    const check = (text: string, at: number) => {
      for (const name of placeholderNames(text)) {
        this.names.push(name);
        const reason = whyUnsupported(name);
        if (reason) this.#fail(reason, at);
      }
    };
    check(url, line);
    for (const { key, value } of headers) check(`${key}: ${value}`, line);
    for (const [index, text] of body.entries()) check(text, bodyLine + index);
    for (const assertion of assertions) check(assertion.text, assertion.line);
  }
}
