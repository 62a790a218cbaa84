import type { RequestCheck, Verdict } from '../http/outgoing';
import { originOf } from '../http/target';
import type { Dialect } from '../model/dialect';
import type { Exchange } from '../model/execution';
import type { ResolvedRequest } from '../model/message';
import type { RequestTemplate } from '../model/request';
import type { Redactor } from '../redact/redactor';
import { isOrdinary } from '../redact/values';
import { partsOf } from '../request/url';
import type { RunOptions } from '../run/options';
import type { SessionState } from '../run/session';
import type { RunVariables } from '../run/variables';
import { SCOPES } from '../variables/scopes';
import { placeholders, substitute, variableText } from '../variables/template';
import { CallerValues, isTemplate, suppliedTexts, textsOf } from './caller-values';
import { addCarried, type Carried, carriedByResolved } from './carried';
import { Custody, withholdTextRange } from './custody';
import { isGenerated, isRandomVariable, ScriptInputs } from './made-up';
import { holdsSecret, originsIn, SavedRoutes, type Target, urlsOf } from './routes';

/** One request, as custody needs to see it. */
export interface TracedRequest {
  resolved: ResolvedRequest;
  /** What it was resolved from. */
  template: RequestTemplate;
  /** The same, as far as no caller had a hand in it. A request that a tainted script made has none. */
  trustedTemplate?: RequestTemplate;
  /** The variables that went into it, or that the script which made it had read. */
  variables: Iterable<string>;
  /** What dynamic variables gave it. */
  generated?: readonly [name: string, value: string][];
}

/**
 * Keeps saved secrets where the saved files send them. It compares each request with what that request would be had
 * the caller supplied nothing, so it need not know by which way a caller's value got there.
 */
export class RunCustody {
  /** What the scripts of the current request have been given. */
  scriptInputs = new ScriptInputs();
  readonly #bound: Custody;
  readonly #routes: SavedRoutes;
  readonly #supplied: string[];
  readonly #callerValues: CallerValues;
  readonly #suppliesTemplates: boolean;
  readonly #sessionHadTemplates: boolean;

  constructor(
    options: RunOptions,
    private readonly dialect: Dialect,
    private readonly variables: RunVariables,
    private readonly redactor: Redactor,
    private readonly session: SessionState,
  ) {
    const { collection, overrides, edit, data, dataFromCaller, bindings } = options;
    this.#bound = new Custody(redactor, bindings, session.capturedSecrets);
    this.#routes = new SavedRoutes(collection, dialect, (template) => this.#asSaved(template));
    this.#supplied = suppliedTexts([overrides, edit, dataFromCaller ? data : undefined]);
    this.#callerValues = new CallerValues(this.#supplied, session.custody);
    this.#suppliesTemplates = this.#supplied.some(isTemplate);
    if (options.session || this.#callerValues.exist) variables.onWrite = (value) => this.#noteWritten(value);
    this.#sessionHadTemplates = session.custody.callers.callerWroteTemplates;
  }

  /** A caller's value can name a variable, and so put a secret where the saved files have none. */
  get callerWritesTemplates(): boolean {
    return this.#suppliesTemplates || (this.#sessionHadTemplates && this.variables.scriptsWroteTemplates);
  }

  /** Later calls of the session must reckon with what this one supplied, unless it only previews. */
  rememberCallerValues(): void {
    this.session.custody.addCallerValues(this.#supplied, this.#suppliesTemplates);
  }

  /** Judges a request, and each token fetch for it. */
  checkFor(traced: TracedRequest): RequestCheck {
    return (request) => {
      const target = request.purpose === 'token' ? 'token' : 'request';
      const { origin } = request;
      const isSavedOrigin = !this.#callerValues.exist || this.#isSavedOrigin(traced, origin, target);
      // The saved files may send a source's secret where they like, but not a captured one.
      const capturedOnly = isSavedOrigin && !this.callerWritesTemplates;
      const bound = [...this.#bound.misdirected(request, { capturedOnly })].filter(
        ([secret]) => !this.#savedRequestsSend(secret, origin, target) && !this.#callerValues.include(secret),
      );
      const saved = capturedOnly
        ? this.#passedOn(traced, origin, target)
        : this.#misdirected(traced, { origin, target, isSavedOrigin });
      const names = [...bound, ...saved].map(([, name]) => name);
      const verdict: Verdict = { strayedSecrets: [...new Set(names)] };
      if (target === 'token' && this.#callerDecides(traced, ({ auth }) => auth)) verdict.decidedByCaller = true;
      return verdict;
    };
  }

  async noteResponse(traced: TracedRequest, exchange: Exchange): Promise<void> {
    this.scriptInputs.noteResponse();
    // What is issued before any caller has had a say is found among the trusted variables.
    if (!this.#callerValues.exist) return;
    const ranges = ({ headers = [] }: RequestTemplate) => headers.filter(({ key }) => /range|\{\{/i.test(key));
    if (exchange.response?.status === 206 && this.#callerDecides(traced, ranges)) withholdTextRange(exchange);

    // A secret that a server has issued may go back to it.
    const { url, response } = exchange;
    const origin = response?.isText && originOf(partsOf(url, this.dialect));
    if (!origin) return;
    for (const secret of await this.redactor.secretsInAsync(response.text()))
      this.session.custody.addOrigin(secret, origin);
  }

  /** The saved secrets that must not go to `origin` with this request. */
  #misdirected(
    traced: TracedRequest,
    to: { origin: string; target: Target; isSavedOrigin: boolean },
  ): [secret: string, name: string][] {
    const { template, trustedTemplate, generated = [] } = traced;
    const { origin, target, isSavedOrigin } = to;
    const { custody } = this.session;
    const random = generated.flatMap(([name, value]) => (isRandomVariable(name) ? value : []));
    const mayGo = (secret: string) =>
      custody.originsOf(secret)?.includes(origin) ||
      this.#bound.isBoundTo(secret, origin) ||
      custody.isMadeUp(secret) ||
      isGenerated(secret, random) ||
      (random.includes(secret) && !this.callerWritesTemplates) ||
      this.#callerValues.include(secret) ||
      (isSavedOrigin && textsOf(trustedTemplate).some((text) => holdsSecret(this.#asSaved(text), secret))) ||
      this.#savedRequestsSend(secret, origin, target);
    // Scripts also put values straight into the request.
    const isMadeUp = (secret: string) =>
      textsOf(template).some((text) => text.includes(secret)) && this.scriptInputs.madeUp(secret);
    return [...this.#carriedBy(traced)].filter(([secret]) => !mayGo(secret) && !isMadeUp(secret));
  }

  /**
   * A caller can point a login at another host, which may answer with its own saved secret. The script that keeps that
   * as the token must not carry it to a saved origin where it does not belong.
   */
  #passedOn({ variables: names }: TracedRequest, origin: string, target: Target): [secret: string, name: string][] {
    const { variables, redactor, session } = this;
    const belongsTo = (secret: string, host: string) =>
      this.#bound.isBoundTo(secret, host) || this.#savedRequestsSend(secret, host, target);
    const isForeign = (secret: string) => {
      const repeatedBy = session.custody.originsOf(secret) ?? [];
      if (isOrdinary(secret) || repeatedBy.includes(origin)) return false;
      return repeatedBy.some((host) => belongsTo(secret, host)) && !belongsTo(secret, origin);
    };
    const found: [string, string][] = [];
    for (const name of names) {
      if (variables.provenanceOf(name) !== 'steered') continue;
      const secrets = redactor.secretsIn(variableText(variables.scopes.get(name)));
      for (const secret of secrets.filter(isForeign)) found.push([secret, `{{${name}}}`]);
    }
    return found;
  }

  /** A value that a script made up may go anywhere, also with later requests. */
  #noteWritten(value: string): void {
    if (this.scriptInputs.madeUp(value) && this.redactor.known(value) === value) this.session.custody.addMadeUp(value);
  }

  #carriedBy({ resolved, variables: names }: TracedRequest): Carried {
    const { redactor, variables } = this;
    const carried = carriedByResolved(resolved, redactor);
    for (const name of names) {
      const value = variables.scopes.get(name);
      if (!value || !variables.isSecret(name)) continue;
      const text = variables.expand(value);
      if (
        !isGenerated(
          text,
          placeholders(text, this.dialect)
            .filter(isRandomVariable)
            .map((each) => `{{${each}}}`),
        )
      ) {
        addCarried(carried, redactor.secretsIn(text, 'Authorization'), `{{${name}}}`);
      }
    }
    return carried;
  }

  /** Whether a part of a request differs from what the saved files alone would make of it. */
  #callerDecides(
    { template, trustedTemplate }: TracedRequest,
    partOf: (template: RequestTemplate) => unknown,
  ): boolean {
    if (!this.#callerValues.exist) return false;
    if (!trustedTemplate) return true;
    const actual = textsOf(partOf(template)).map((text) => this.variables.expand(text));
    const saved = textsOf(partOf(trustedTemplate)).map((text) => this.#asSaved(text));
    return actual.join('\n') !== saved.join('\n');
  }

  #resolve(template: string, valueFor: (name: string) => unknown): string {
    const lookUp = (name: string) => (valueFor(name) === undefined ? undefined : variableText(valueFor(name)));
    return substitute(template, lookUp, this.dialect);
  }

  #asSaved(template: string): string {
    return this.#resolve(template, (name) => this.variables.trusted.get(name));
  }

  #isSavedOrigin({ template, trustedTemplate }: TracedRequest, origin: string, target: Target): boolean {
    if (trustedTemplate && this.#leadsTo(trustedTemplate, origin, target)) return true;
    return this.#isSavedOriginChosenByScript(template, origin, target) && !this.#isSecretInHost(origin);
  }

  #savedRequestsSend(secret: string, origin: string, target: Target): boolean {
    return this.#routes.send(secret, origin, target) && !this.#isSecretInHost(origin);
  }

  /** A variable may hold a host at one time and a secret at another, but a secret is no host that the files name. */
  #isSecretInHost(origin: string): boolean {
    return this.redactor.secretsIn(new URL(origin).hostname).length > 0;
  }

  #leadsTo(template: RequestTemplate, origin: string, target: Target): boolean {
    const { variables } = this;
    const saved = (name: string) => variables.trusted.get(name);
    const untouched = (name: string) => (variables.isInfluenced(name) ? undefined : saved(name));
    if (this.#originsOf(template, target, untouched).includes(origin)) return true;
    // A variable that a caller has changed may have held a secret before.
    return this.#originsOf(template, target, saved).includes(origin) && !this.#isSecretInHost(origin);
  }

  #originsOf(template: RequestTemplate, target: Target, valueFor: (name: string) => unknown) {
    return urlsOf(template, target).map((url) => originOf(partsOf(this.#resolve(url, valueFor), this.dialect)));
  }

  /**
   * A script that has seen a caller's value is a black box: the origin that it chose is believed only if the saved
   * files name it and the caller does not.
   */
  #isSavedOriginChosenByScript(template: RequestTemplate, origin: string, target: Target): boolean {
    const { variables } = this;
    const { scopes, trusted } = variables;
    const withoutCaller = (name: string) => (variables.provenanceOf(name) === 'caller' ? trusted : scopes).get(name);
    if (!this.#originsOf(template, target, withoutCaller).includes(origin)) return false;

    const { host } = new URL(origin);
    const savedValues = SCOPES.flatMap((scope) => textsOf([...trusted.values[scope].values()]));
    if (this.#callerValues.mayName(host, savedValues)) return false;
    const namesOrigin = (text: string) =>
      (text.toLowerCase() === host && /[.:]/.test(host)) || originsIn(text).includes(origin);
    return this.#routes.isInScripts(origin) || savedValues.some((value) => namesOrigin(this.#asSaved(value)));
  }
}
