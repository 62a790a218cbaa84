import { credentialsOf } from '../auth/credentials';
import type { SendContext } from '../http/outgoing';
import { originOf } from '../http/target';
import type { Dialect } from '../model/dialect';
import type { Exchange } from '../model/execution';
import type { ResolvedRequest } from '../model/message';
import type { RequestTemplate } from '../model/request';
import { locateRequests } from '../model/tree';
import type { Redactor } from '../redact/redactor';
import { isOrdinary } from '../redact/values';
import { inherit } from '../request/inherit';
import { partsOf } from '../request/url';
import { SCOPES } from '../variables/scopes';
import { substitute, variableText } from '../variables/template';
import type { RunOptions } from './options';
import type { SessionState } from './session';
import type { RunVariables } from './variables';

/** One request, as custody needs to see it. */
export interface TracedRequest {
  resolved: ResolvedRequest;
  /** What it was resolved from. */
  template: RequestTemplate;
  /** The same, as far as no caller had a hand in it. A request that a tainted script made has none. */
  trustedTemplate?: RequestTemplate;
  /** The variables that went into it, or that the script which made it had read. */
  variables: Iterable<string>;
}

type Purpose = Parameters<NonNullable<SendContext['strayedSecrets']>>[1];

function textsOf(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [String(value)];
  return Object.values(value).flatMap(textsOf);
}

/** The keys of an edit or a row end up in the request too. */
function suppliedTexts(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return textsOf(value);
  return Object.entries(value).flatMap(([key, item]) => [...(/[{}]/.test(key) ? [key] : []), ...suppliedTexts(item)]);
}

function urlsOf({ url, auth }: RequestTemplate, purpose: Purpose): string[] {
  if (purpose !== 'token') return [url];
  return auth?.type === 'oauth2' ? textsOf([auth.parameters.accessTokenUrl, auth.parameters.refreshTokenUrl]) : [];
}

/**
 * Keeps saved secrets where the saved files send them. It compares each request with what that request would be had
 * the caller supplied nothing, so it need not know by which way a caller's value got there.
 */
export class Custody {
  readonly #callerTexts: string[];
  readonly #supplied: string[];
  readonly #dropped: boolean;
  /** A caller's value can name a variable, and so put a secret where the saved files have none. */
  readonly callerWritesTemplates: boolean;
  #savedRequests: RequestTemplate[] | undefined;

  constructor(
    private readonly options: RunOptions,
    private readonly dialect: Dialect,
    private readonly variables: RunVariables,
    private readonly redactor: Redactor,
    private readonly session: SessionState,
  ) {
    const { overrides, edit, data, dataFromCaller } = options;
    const supplied = suppliedTexts([overrides, edit, dataFromCaller ? data : undefined]);
    const { callers } = session.custody;
    this.#supplied = supplied;
    this.#dropped = callers.callerValuesDropped;
    this.#callerTexts = [...new Set([...callers.callerValues, ...supplied, ...(this.#dropped ? [''] : [])])];
    this.callerWritesTemplates =
      callers.callerWroteTemplates || supplied.some((text) => /\{\{|\{$|^\{[^"\s]/.test(text));
  }

  /** Later calls of the session must reckon with what this one supplied, unless it only previews. */
  rememberCallerValues(): void {
    this.session.custody.addCallerValues(this.#supplied, this.callerWritesTemplates);
  }

  /** The names of the saved secrets that must not go to `origin` with this request. */
  strayed(traced: TracedRequest, origin: string, purpose: Purpose): string[] {
    if (this.#callerTexts.length === 0) return [];
    const { template, trustedTemplate } = traced;
    const staysHome = trustedTemplate !== undefined && this.#leadsTo(trustedTemplate, origin, purpose);
    const isSavedWay = staysHome || this.#isSavedOriginChosenByScript(template, origin, purpose);
    if (isSavedWay && !this.callerWritesTemplates) return [];

    const belongs = (secret: string) =>
      this.#isCallers(secret) ||
      this.session.custody.originsOf(secret)?.includes(origin) ||
      (isSavedWay && trustedTemplate && this.#carries(trustedTemplate, secret)) ||
      this.#saved().some((saved) => this.#leadsTo(saved, origin, purpose) && this.#carries(saved, secret));
    const strayed = [...this.#secretsOf(traced)].filter(([secret]) => !belongs(secret));
    return [...new Set(strayed.map(([, name]) => name))];
  }

  /** A secret that a server has issued may go back to it. */
  noteResponse({ url, response }: Exchange): void {
    // What is issued before any caller has had a say is found among the trusted variables.
    const origin = this.#callerTexts.length > 0 && response?.isText && originOf(partsOf(url, this.dialect));
    if (!origin) return;
    for (const secret of this.redactor.secretsIn(response.text())) this.session.custody.addOrigin(secret, origin);
  }

  /** Each secret in a request, with what to call it. */
  #secretsOf({ resolved, variables }: TracedRequest): Map<string, string> {
    const { redactor } = this;
    const { url, headers, body, auth = [] } = resolved;
    const secrets = new Map<string, string>();
    const add = (found: string[], name: string) => {
      for (const secret of found) secrets.set(secret, name);
    };
    add(redactor.secretsIn(url), 'a secret in the URL');
    for (const [name, value] of headers) add(redactor.secretsIn(value, name), `the header ${name}`);
    for (const part of body && 'parts' in body ? body.parts : [body]) {
      const name = part && 'name' in part ? String(part.name) : undefined;
      if (part && 'text' in part) add(redactor.secretsIn(part.text, name), 'a secret in the body');
    }
    for (const credential of auth.flatMap(credentialsOf))
      add(redactor.secretsIn(credential, 'Authorization'), 'its auth');
    for (const name of variables) {
      const value = this.variables.scopes.get(name);
      if (!value || !this.variables.isSecret(name)) continue;
      add(redactor.secretsIn(this.variables.expand(value), 'Authorization'), `{{${name}}}`);
    }
    return secrets;
  }

  #isCallers(secret: string): boolean {
    // A guess at a short secret must be exact, or one long value could hold every guess.
    const holds = (text: string) => (isOrdinary(secret) ? text.split(' ').at(-1) === secret : text.includes(secret));
    return this.#callerTexts.some(holds);
  }

  #resolve(template: string, valueFor: (name: string) => unknown): string {
    const lookUp = (name: string) => (valueFor(name) === undefined ? undefined : variableText(valueFor(name)));
    return substitute(template, lookUp, this.dialect);
  }

  #asSaved(template: string): string {
    return this.#resolve(template, (name) => this.variables.trusted.get(name));
  }

  #leadsTo(template: RequestTemplate, origin: string, purpose: Purpose): boolean {
    return urlsOf(template, purpose).some((url) => originOf(partsOf(this.#asSaved(url), this.dialect)) === origin);
  }

  #carries(template: RequestTemplate, secret: string): boolean {
    return textsOf(template).some((text) => this.#asSaved(text).includes(secret));
  }

  /**
   * A script that has seen a caller's value is a black box: the origin that it chose is believed only if the saved
   * files name it and the caller does not.
   */
  #isSavedOriginChosenByScript(template: RequestTemplate, origin: string, purpose: Purpose): boolean {
    const { variables, dialect } = this;
    const { scopes, trusted } = variables;
    const withoutCaller = (name: string) => (variables.provenanceOf(name) === 'caller' ? trusted : scopes).get(name);
    const isScripts = (url: string) => originOf(partsOf(this.#resolve(url, withoutCaller), dialect)) === origin;
    if (this.#dropped || !urlsOf(template, purpose).some(isScripts)) return false;

    const { host } = new URL(origin);
    const savedValues = SCOPES.flatMap((scope) => textsOf([...trusted.values[scope].values()]));
    if (this.#callerTexts.some((text) => text.toLowerCase().includes(host) && !savedValues.includes(text)))
      return false;
    const scripts = locateRequests(this.options.collection).flatMap(({ request, parents }) =>
      [...parents, request].flatMap((owner) => textsOf(owner.scripts)),
    );
    const namesOrigin = (text: string) =>
      text.toLowerCase() === host ||
      (text.match(/https?:\/\/[^\s/?#"'`]+/gi) ?? []).some((url) => URL.parse(url)?.origin === origin);
    return [...savedValues.map((value) => this.#asSaved(value)), ...new Set(scripts)].some(namesOrigin);
  }

  #saved(): RequestTemplate[] {
    this.#savedRequests ??= locateRequests(this.options.collection).map(inherit);
    return this.#savedRequests;
  }
}
