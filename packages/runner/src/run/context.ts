import { ScriptInputs } from '../custody/made-up';
import { RunCustody, type TracedRequest } from '../custody/run-custody';
import type { Gateway } from '../http/gateway';
import type { SendContext } from '../http/outgoing';
import { splitUrl } from '../http/target';
import { type Dialect, POSTMAN } from '../model/dialect';
import { PosternError } from '../model/error';
import type { RequestTemplate } from '../model/request';
import type { LocatedRequest } from '../model/tree';
import { Redactor } from '../redact/redactor';
import { NO_FILES } from '../request/files';
import { inherit, scriptsOf } from '../request/inherit';
import { resolveRequest } from '../request/resolve';
import { loadDynamicVariables } from '../variables/dynamic';
import { Resolver } from '../variables/resolver';
import { placeholders, variableText } from '../variables/template';
import type { RunOptions } from './options';
import { type SessionState, stateOf } from './session';
import { RunVariables } from './variables';

const MAX_LISTED = 20;

/** What the requests and scripts of one run, or of one lane of it, share. */
export class RunContext {
  readonly dialect: Dialect;
  readonly redactor: Redactor;
  readonly session: SessionState;
  readonly variables: RunVariables;
  readonly custody: RunCustody;
  /** Every name that a request or a script has asked for. */
  readonly namesUsed = new Set<string>();
  /** Scripts have seen a caller's value, or the answer to one, so nothing that they do from now on is trusted. */
  tainted = false;
  awaitTurn: SendContext['awaitTurn'];

  constructor(
    readonly options: RunOptions,
    readonly gateway: Gateway,
  ) {
    this.dialect = options.collection.dialect ?? POSTMAN;
    this.redactor = options.redactor ?? new Redactor();
    this.session = stateOf(options.session);
    if (options.collection.cookies) this.session.cookies.putMissing(options.collection.cookies);
    this.variables = new RunVariables(options, this.dialect, this.redactor, this.session);
    this.custody = new RunCustody(options, this.dialect, this.variables, this.redactor, this.session);
  }

  get files() {
    return this.options.files ?? NO_FILES;
  }

  /** Makes a request the current one. Gives it as it is saved, and with the caller's edit. */
  async enter(
    located: LocatedRequest,
    edit?: RunOptions['edit'],
  ): Promise<{ saved: RequestTemplate; edited: RequestTemplate }> {
    this.variables.useFolders(located.parents);
    this.variables.useRequest(located.request);
    const saved = inherit(located);
    const sources = () => scriptsOf(located, 'prerequest', this.dialect).map(({ source }) => source);
    this.custody.scriptInputs = new ScriptInputs(sources, saved);
    return { saved, edited: edit ? (await import('../request/edit')).applyEdit(saved, edit, this.dialect) : saved };
  }

  resolver(): Resolver {
    const { scopes, derived } = this.variables;
    return new Resolver(
      (name) => scopes.get(name),
      this.dialect,
      (name) => derived.variableOf(name, scopes),
    );
  }

  /** Resolves a template. `resolver` is left holding the names that it met, also after a failure. */
  async resolve(template: RequestTemplate, resolver: Resolver, warnings: string[]) {
    const { dialect, files } = this;
    const attempt = () => resolveRequest(template, { resolve: resolver.text, dialect, files }, warnings);
    try {
      // In the finished URL, nothing tells which name a part of the path had.
      for (const { key, value, disabled } of template.pathVariables ?? []) {
        if (!disabled && this.redactor.isSensitive(key)) this.redactor.learnSecret(this.variables.expand(value));
      }
      const resolved = await attempt();
      if (!(await loadDynamicVariables(resolver.unresolved, dialect))) return resolved;
      resolver.unresolved.clear();
      return await attempt();
    } finally {
      for (const name of resolver.used) this.#noteUse(name);
      // What a function makes of a secret, such as its upper case, would give it away.
      for (const [input, output] of resolver.computed)
        if (this.redactor.secretsIn(input).length > 0) this.#hide(output);
    }
  }

  /** A script has taken a variable's value. */
  noteUse(name: string): void {
    this.#noteUse(name);
    const value = this.variables.scopes.get(name);
    if (value === undefined) return;
    const text = variableText(value);
    this.custody.scriptInputs.noteVariable(text, this.variables.isSecret(name) && !this.session.custody.isMadeUp(text));
  }

  #noteUse(name: string): void {
    const { variables } = this;
    this.namesUsed.add(name);
    const value = variables.scopes.get(name);
    if (value === undefined || !variables.isSecret(name)) return;
    // It may be made of other variables, which can have changed since it was last seen.
    this.#hide(variables.expand(value));
  }

  #hide(secret: string): void {
    const { redactor } = this;
    // With `x{{password}}x`, a caller could put an ordinary word where it is no whole value, and read it there.
    if (this.custody.callerWritesTemplates) redactor.addSecret(secret, { everywhere: true });
    else redactor.learnSecret(secret);
  }

  /** An unresolved placeholder is sent as it stands, unless it is in the host or reads what was not passed. */
  checkUnresolved(url: string, { unresolved }: Resolver): void {
    this.variables.derived.checkPassed(unresolved, this.variables.scopes);
    const { scheme = '', host } = splitUrl(url);
    const [name] = placeholders(scheme + host, this.dialect);
    if (name !== undefined) throw this.#noValue('unresolved_host', name, 'the request has no host');
  }

  requireResolved({ unresolved: [name] }: Resolver): void {
    if (name !== undefined) throw this.#noValue('unresolved_variable', name, 'the request was not sent');
  }

  unresolvedWarning(unresolved: Set<string>): string[] {
    if (unresolved.size === 0) return [];
    const names = [...unresolved].slice(0, MAX_LISTED);
    const next =
      this.#otherEnvironmentAdvice(names) ??
      'Set it in the environment or as an override, or first run the request that sets it, in the same run or session.';
    return [`Unresolved, and left as written: ${names.map((name) => `{{${name}}}`).join(', ')}. ${next}`];
  }

  #noValue(code: string, name: string, consequence: string): PosternError {
    const environment = this.options.environment?.name;
    const where = environment === undefined ? 'and no environment is chosen' : `in the environment "${environment}"`;
    const next = this.#otherEnvironmentAdvice([name]) ?? 'Set it in an environment, or pass it as an override.';
    return new PosternError(code, `{{${name}}} has no value ${where}, so ${consequence}. ${next}`);
  }

  #otherEnvironmentAdvice(names: string[]): string | undefined {
    const { environment, environments = [] } = this.options;
    const holders = environments
      .filter(({ name }) => name !== environment?.name)
      .filter(({ variables }) =>
        names.every((name) => variables.some(({ key, disabled }) => key === name && !disabled)),
      )
      .slice(0, MAX_LISTED)
      .map(({ name }) => `"${name}"`);
    return holders.length > 0
      ? `Choose an environment that has it (${holders.join(', ')}), or pass it as an override.`
      : undefined;
  }

  sendContext(traced: TracedRequest, purpose: 'request' | 'script', signal?: AbortSignal): SendContext {
    return {
      redactor: this.redactor,
      beforeSend: this.options.beforeSend,
      awaitTurn: this.awaitTurn,
      cookies: this.session.cookies,
      tokens: this.session.tokens,
      logins: this.options.logins,
      dialect: this.dialect,
      purpose,
      signal,
      check: this.custody.checkFor(traced),
    };
  }
}
