import { PosternError } from '@postern/runner/model';
import { Redactor, type RedactorOptions } from '@postern/runner/redact';

const REFERENCE = /\$\{(\w+)\}/g;

/** Keeps secrets out of a configuration, and collects the environment variables that hold them instead. */
export class SecretFilter {
  readonly variables = new Set<string>();
  readonly #redactor: Redactor;

  constructor(options: RedactorOptions) {
    this.#redactor = new Redactor(options);
  }

  flagValue(flag: string, value: string): string {
    if (flag === '--auth') return this.#auth(value);
    if (flag === '--header') return this.#header(value);
    if (flag.endsWith('-passphrase')) throw refusal(`${flag} is a secret`, 'Add it to the configuration yourself.');
    return /^https?:/i.test(value) ? this.url(value, flag) : value;
  }

  url(url: string, what: string): string {
    if (this.#redactor.url(url) === url) return url;
    throw refusal(`${what} has a credential in its URL`, 'Take it out, and use --auth or --header.');
  }

  #auth(value: string): string {
    const names = /=(\w+(?::\w+)?)$/.exec(value)?.[1]?.split(':');
    // A token that was pasted here can look just like a name.
    if (!names?.every((name) => name in process.env || /^[A-Z_][A-Z0-9_]*$/.test(name))) {
      throw refusal('--auth seems to hold a credential', 'Write SCHEME=ENV_VAR, naming the variable that holds it.');
    }
    for (const name of names) this.variables.add(name);
    return value;
  }

  #header(header: string): string {
    const [, name, value] = /^\s*([^\s:]+)\s*:\s*(.*)$/s.exec(header) ?? [];
    if (!name || value === undefined) throw refusal('--header has no name', 'Write it as "Name: value".');
    // What stands beside the references, if it is more than a scheme such as Bearer.
    const literal = value.replace(REFERENCE, '').replace(/^[A-Z][a-zA-Z]+ +$/, '');
    const isSecret = literal && this.#redactor.headers([[name, literal]])[0]?.[1] !== literal;
    const shown = isSecret ? `\${POSTERN_${name.toUpperCase().replace(/\W/g, '_')}}` : value;
    for (const [, variable = ''] of shown.matchAll(REFERENCE)) this.variables.add(variable);
    return `${name}: ${shown}`;
  }
}

const refusal = (cause: string, step: string) =>
  new PosternError('secret_in_config', `${cause}, and no secret is ever printed. ${step}`);
