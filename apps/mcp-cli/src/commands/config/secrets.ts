import { AUTH_USAGE, type CredentialSettings, looksLikeVariable, parseHeader } from '@postern/engine/options';
import { PosternError } from '@postern/runner/model';
import { Redactor, type RedactorOptions } from '@postern/runner/redact';
import { isUrl, replaceVariables, variableNames } from '@postern/store';

/** Keeps secrets out of a configuration, and collects the environment variables that hold them instead. */
export class SecretFilter {
  readonly #named = new Set<string>();
  #redactor: Redactor;

  /** `inFile` is what `--secrets` holds. */
  constructor(
    private readonly options: RedactorOptions,
    private readonly inFile: Record<string, string>,
  ) {
    this.#redactor = new Redactor(options);
  }

  /** Those that the client must pass on. */
  get variables(): string[] {
    return [...this.#named].filter((name) => !Object.hasOwn(this.inFile, name));
  }

  /** For headers that hold a credential although their names do not say so. */
  hideHeaders(names: string[]): void {
    this.#redactor = new Redactor({ ...this.options, redact: [...(this.options.redact ?? []), ...names] });
  }

  flagValue(flag: string, value: string): string {
    if (flag === '--header') return this.#header(value);
    if (flag.endsWith('-passphrase')) throw refusal(`${flag} is a secret`, 'Add it to the configuration yourself.');
    return isUrl(value) ? this.url(value, flag) : value;
  }

  /** Collects the variables that some settings name. */
  note({ auth = {}, headers = {} }: CredentialSettings): void {
    const inAuth = Object.values(auth).flat();
    if (!inAuth.every((name) => name in process.env || Object.hasOwn(this.inFile, name) || looksLikeVariable(name))) {
      throw refusal('--auth seems to hold a credential', `Write ${AUTH_USAGE}.`);
    }
    for (const name of [...inAuth, ...Object.values(headers).flatMap(variableNames)]) this.#named.add(name);
  }

  url(url: string, what: string): string {
    if (this.#redactor.url(url) === url) return url;
    throw refusal(`${what} has a credential in its URL`, 'Take it out, and use --auth or --header.');
  }

  /** A credential that was typed into it makes way for a variable. */
  #header(text: string): string {
    const [name = '', value = ''] = parseHeader(text) ?? [];
    // What stands beside the references, if it is more than a scheme such as Bearer.
    const literal = replaceVariables(value, () => '').replace(/^[A-Z][a-zA-Z]+ +$/, '');
    if (!literal || this.#redactor.headers([[name, literal]])[0]?.[1] === literal) return `${name}: ${value}`;
    const variable = `POSTERN_${name.toUpperCase().replace(/\W/g, '_')}`;
    this.#named.add(variable);
    return `${name}: \${${variable}}`;
  }
}

const refusal = (cause: string, step: string) =>
  new PosternError('secret_in_config', `${cause}, and no secret is ever printed. ${step}`);
