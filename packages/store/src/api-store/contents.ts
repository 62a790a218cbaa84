import { type ApiOperation, type ApiSignature, PosternError } from '@postern/runner/model';
import { digest } from '../files/digest';
import { isRecord } from '../files/values';
import { readApi, readStoreFields, type StoredApi, type StoreFields } from './format';
import { operationOf, signatureOf } from './operation';
import { type IsSensitive, literalsOf, mapLiterals, mapSentTexts, sentTexts } from './secrets';
import { expand, namesIn, type Variables } from './variables';

export interface SecretRules {
  isSensitive: IsSensitive;
  /** Whether any secret may go to this origin. */
  isTrusted(origin: string): boolean;
  /** What a secret is shown as. */
  mask: string;
  /** Variables from outside the file. They beat the file's own, and all are secret. */
  secrets?: Variables;
}

/** Where the calls of an API go. `place` is the origin, and any `Host` header that redirects them behind it. */
export interface Destination {
  isTrusted: boolean;
  place: string;
  /** Missing if a path parameter has a say in the host. */
  origin?: string;
}

/** A saved value on its way somewhere. */
export interface Route {
  api: StoredApi;
  destination?: Destination;
  /** The variable that holds the value, if one does. */
  variable?: string;
  /** Missing for a variable that has none. */
  value?: string;
}

/** A longer secret is always hidden wherever it stands. */
const MAX_SHORT_SECRET = 14;
/** One variable, perhaps after a scheme. */
const WHOLE_REFERENCE = /^(?:(?:Bearer|Basic|Token) )?\$\{[^{}]+\}$/i;

/** With a path parameter in or near it, the host is whatever the caller makes of it. */
const FIXED_HOST = /^https?:\/\/[^/\\?#{}\s]+([/?#]|$)/i;

export function fingerprint(value: string): string {
  return `sha256:${digest(value, 32)}`;
}

/** The store at one moment. */
export class StoreContents {
  readonly apis: StoredApi[] = [];
  /** One sentence for each entry that cannot be served. */
  readonly problems: string[] = [];
  readonly variables: Variables;
  readonly fields: StoreFields;
  #secrets?: Set<string>;

  constructor(
    json: unknown,
    readonly path: string,
    readonly rules: SecretRules,
  ) {
    this.fields = readStoreFields(json, path);
    this.fields.apis.forEach((entry, index) => {
      const api = readApi(entry);
      if (typeof api !== 'string') this.apis.push(api);
      else {
        const name = isRecord(entry) && typeof entry.name === 'string' ? ` ("${entry.name}")` : '';
        this.problems.push(`apis[${index}]${name} of ${path} is not served: ${api}.`);
      }
    });
    this.variables = new Map([...Object.entries(this.fields.variables), ...(rules.secrets ?? [])]);
  }

  signature(api: StoredApi): ApiSignature {
    return signatureOf(api, this.rules.isSensitive);
  }

  /** Fails when a variable has no value, or may not go where the API would send it. */
  operation(api: StoredApi): ApiOperation {
    const operation = operationOf(api, this.signature(api), this.variables);
    const destination = this.fields.unapprovedOrigins.size > 0 && this.destination(api);
    const withheld = destination && this.variablesOf(api).find((name) => this.isWithheld(name, destination));
    if (!withheld) return operation;
    throw new PosternError(
      'secret_kept_in_place',
      `A tool pointed \${${withheld}} at this API before ‹secrets› supplied its value, so it is not sent. The operator ` +
        `can allow it with ‹trustHost›, or by removing it from "unapproved_origins" in ${this.path}.`,
    );
  }

  /** Every variable that a call needs. */
  variablesOf(api: StoredApi): string[] {
    const texts = sentTexts({ ...api, path: undefined, parameters: undefined }, this.rules.isSensitive);
    return [...new Set(texts.flatMap(({ text }) => [...namesIn(text, this.variables)]))];
  }

  /** Nothing while the base URL cannot be resolved, because nothing can be sent. */
  destination(api: StoredApi): Destination | undefined {
    const hosts = [
      ...Object.entries(api.headers),
      ...api.parameters.flatMap((p) => (p.in === 'header' ? [[p.name, '*']] : [])),
    ];
    try {
      const base = expand(api.base_url, this.variables).trim();
      const origin = FIXED_HOST.test(base) ? URL.parse(base)?.origin : undefined;
      const named = hosts.flatMap(([name = '', value = '']) =>
        /^host$/i.test(name) ? [expand(value, this.variables)] : [],
      );
      return {
        isTrusted: origin !== undefined && this.rules.isTrusted(origin),
        origin,
        place: [origin ?? base, ...named].join(' as '),
      };
    } catch {
      return undefined;
    }
  }

  isWithheld(name: string, { isTrusted, place }: Destination): boolean {
    const isUnapproved = this.fields.unapprovedOrigins.get(name)?.includes(place) ?? false;
    return isUnapproved && Boolean(this.rules.secrets?.has(name)) && !isTrusted;
  }

  /** Every secret value. Of a text that also names variables, only the written parts count. */
  get secrets(): ReadonlySet<string> {
    if (this.#secrets) return this.#secrets;
    const { isSensitive, secrets } = this.rules;
    const inVariables = [...this.variables].flatMap(([name, value]) => {
      const wasSecret =
        this.fields.secretOrigins.size > 0 &&
        literalsOf(value).some((literal) => this.fields.secretOrigins.has(fingerprint(literal)));
      const isCredential = wasSecret || isSensitive(name) || Boolean(secrets?.has(name));
      return [{ text: value, isCredential }, ...sentTexts({ base_url: value }, isSensitive)];
    });
    const credentials = [...inVariables, ...this.apis.flatMap((api) => sentTexts(api, isSensitive))].filter(
      (sent) => sent.isCredential,
    );
    const valuesOf = (text: string) =>
      Array.from(namesIn(text, this.variables), (name) => this.variables.get(name) ?? '');
    this.#secrets = new Set(credentials.flatMap(({ text }) => [text, ...valuesOf(text)].flatMap(literalsOf)));
    return this.#secrets;
  }

  /** Every saved value that an API sends, with where it goes. */
  routes(): Route[] {
    return this.apis.flatMap((api) => {
      const destination = this.destination(api);
      const written = sentTexts(api, this.rules.isSensitive).flatMap(({ text }) => literalsOf(text));
      const held = this.variablesOf(api).flatMap((variable) => {
        const text = this.variables.get(variable) ?? '';
        // A secret URL may go to its own origin.
        if (URL.parse(text)?.origin === destination?.place && destination) return [{ variable }];
        const values = sentTexts({ base_url: text }, this.rules.isSensitive).flatMap((sent) => literalsOf(sent.text));
        return [{ variable }, ...values.map((value) => ({ variable, value }))];
      });
      return [...written.map((value) => ({ value })), ...held].map((route) => ({ ...route, api, destination }));
    });
  }

  /** The origins that the file sends each secret to. One that goes to a host of the caller's making is left out. */
  secretOrigins(): Map<string, string[]> {
    const origins = new Map(Array.from(this.secrets, (secret) => [secret, new Set<string>()]));
    for (const { value = '', destination } of this.routes()) {
      if (destination?.origin) origins.get(value)?.add(destination.origin);
      else if (destination) origins.delete(value);
    }
    return new Map(Array.from(origins, ([secret, each]) => [secret, [...each]]));
  }

  /**
   * The short secrets that an API's variables put anywhere but whole in a credential's place. A short secret is usually hidden
   * only as a whole value, so a call of that API must hide these wherever they stand.
   */
  embeddedSecrets(api: StoredApi): string[] {
    const values = sentTexts(api, this.rules.isSensitive).flatMap(({ text, isCredential }) => {
      const held = Array.from(namesIn(text, this.variables), (name) => this.variables.get(name) ?? '');
      const isWhole = [text, ...held].every((each) => !each.includes('${') || WHOLE_REFERENCE.test(each));
      // As a whole value, a plain word such as `prod` is hidden already, and would be found in too many others.
      return isWhole ? held.filter((value) => !isCredential && !/^[a-z]+$/i.test(value)) : held;
    });
    return values.flatMap(literalsOf).filter((value) => value.length <= MAX_SHORT_SECRET && this.secrets.has(value));
  }

  /** The definition without its secrets. References stay as they are written. */
  conceal(api: StoredApi): StoredApi {
    return mapSentTexts(api, this.rules.isSensitive, ({ text }) => this.#concealText(text));
  }

  concealVariable(name: string): string | undefined {
    const value = this.variables.get(name);
    return (
      value && mapSentTexts({ base_url: value }, this.rules.isSensitive, ({ text }) => this.#concealText(text)).base_url
    );
  }

  #concealText(text: string): string {
    return mapLiterals(text, (literal) => (this.secrets.has(literal) ? this.rules.mask : literal));
  }
}
