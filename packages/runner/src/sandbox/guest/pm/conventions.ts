import type { SandboxError } from '../bridge';
import type { ResponseReader, Reviver } from '../http/response';
import type { Variables } from '../variables';

/** How the objects of `pm` behave where applications that have one disagree. `createPmApi` sets them, once. */
export interface Conventions {
  /** What stands for an item, a cookie or a body that is not there. */
  missing: null | undefined;
  /** Which of a response's headers with one name counts: the first or the last. */
  repeatedHeaderIndex: 0 | -1;
  /** `toObject` keeps the letter case of keys. */
  keysKeepCase: boolean;
  /** What `upsert` also sets on an item that it finds disabled. */
  upsertDefaults: object;
  /** The order of the texts in `headers.add(text, text)`. */
  headerArguments: 'name-first' | 'value-first';
  /** Assigning a URL keeps the path variables. */
  urlKeepsVariables: boolean;
  /** How often `replaceIn` of a single scope goes over a text. Without it, until nothing changes. */
  passesInOneScope?: number;
  /** The `environment` and `globals` objects follow `postman.setEnvironmentVariable` and its like. */
  mirrorsVariables: boolean;
  /** The members that `pm.info` has beside the common ones. */
  info: object;
  /** A form that has rows is sent, whatever the body's mode says. */
  formBeatsMode: boolean;
  /** What a pre-request script sees as the response. */
  responseBeforeSending?: () => ResponseReader;
  /** Called when `pm.sendRequest` got no response. Gives what the callback gets in its place. */
  onUnanswered?(error: SandboxError): ResponseReader | undefined;
  /** `response.json()`, where that is more than `JSON.parse`. */
  parseBody?(text: string, reviver?: Reviver): unknown;
  /** The type of a raw body that names no language. */
  rawBodyType(savedType: string | undefined): string;
  scopeAsJson(scope: Variables & { name?: string; values: unknown }): unknown;
}

export const conventions = {} as Conventions;
