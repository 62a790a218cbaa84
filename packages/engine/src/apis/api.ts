import { cutText } from '@postern/protocol/results';
import type { ApiOperation, ApiSchema, ApiSignature } from '@postern/runner/model';
import type { Filters } from '../options/options';

type Awaitable<T> = T | Promise<T>;

/** One entry of the catalogue, from the store or from a document. Nothing in it is redacted unless it says so. */
export interface Api {
  /** The name that it is served under. */
  readonly name: string;
  /** The name that its source gives it. */
  readonly savedName: string;
  readonly id: string;
  readonly method: string;
  readonly tags: string[];
  readonly status: 'enabled' | 'disabled';
  readonly deprecated?: boolean;
  /** As it may be shown, like `baseUrl`. */
  readonly path: string;
  readonly baseUrl: string;
  /** Plain text, the summary first. */
  readonly description: string;
  /** What a list shows of the description. */
  readonly summary: string;
  /** Fails if the definition is faulty. */
  signature(): Awaitable<ApiSignature & { warnings?: string[] }>;
  /** The filters of its own document. */
  readonly filters?: Filters;
  /** Its real base URL and path, unless a variable is missing. */
  address(): Pick<ApiOperation, 'baseUrl' | 'path'> | undefined;
  /** Fails if it lacks a host, a credential or a variable. The caller supplies the headers that are named. */
  operation(suppliedHeaders?: string[]): Awaitable<ApiOperation>;
  /** For a source that has ways of its own with arguments. */
  readArguments?(operation: ApiOperation, given: Record<string, unknown>): [ApiOperation, Record<string, unknown>];
  /** A check for each thing that `operation` needs, so that all that is missing can be told at once. */
  requirements(): (() => unknown)[];
  /** The secrets that its request holds inside other text. */
  embeddedSecrets?(): string[];
  /** What `get_api` shows beside the summary and the schemas, without credentials. */
  definition?(): object;
  response?(): Promise<{ status: string; contentType?: string; schema?: ApiSchema } | undefined>;
}

export interface ApiFinding {
  /** An error is something that cannot work. */
  severity: 'error' | 'warning';
  code: string;
  message: string;
}

/** The first sentence, or as much of it as fits a line of a list. */
export function headline({ description }: Pick<Api, 'description'>): string {
  const [sentence = ''] = description.slice(0, 400).split(/(?<=[\p{Ll})]{2}[.!?])\s|(?<=。)|\n/u, 1);
  return shorten(sentence, 160);
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${cutText(text, length - 1)}…`;
}

export function hasTag({ tags }: Api, tag: string): boolean {
  return tags.some((own) => own.toLowerCase() === tag.toLowerCase());
}
