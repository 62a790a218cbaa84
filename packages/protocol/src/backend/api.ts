import type { ApiManagement, ApiSelector, ApiVariables } from './api-management';
import type { Awaitable, CallContext, Image } from './call';
import type { BodyFeatures, BodyOptions, Preview, ResponseEntry, StreamInput } from './responses';

export type JsonSchema = Record<string, unknown>;

export interface ApiSummary {
  id: string;
  name: string;
  description: string;
  method: string;
  base_url: string;
  path: string;
  status: 'enabled' | 'disabled';
  tags: string[];
  /** Why a call of it would be refused. */
  refused?: 'read_only';
}

/** The whole definition, with whatever else the backend knows, such as an outline of the response. */
export interface ApiDetails {
  name: string;
  /** What `arguments` takes, or the part of it that was asked for. */
  input_schema: JsonSchema;
  [field: string]: unknown;
}

export interface ListApisInput {
  status: 'all' | 'enabled' | 'disabled';
  tag?: string;
  limit: number;
  offset: number;
}

export interface GetApiInput extends ApiSelector {
  /** A dotted path of argument keys, such as `body.shipping.address`. */
  part?: string;
}

export interface SearchApisInput {
  /** The first wording, if the caller gave several. */
  query?: string;
  /** Further wordings of the same wish. Only with the feature `wordings`. */
  otherWordings?: string[];
  tag?: string;
  /** In upper case. */
  method?: string;
  limit: number;
}

export interface SearchHit extends Pick<ApiSummary, 'name' | 'method' | 'path' | 'description' | 'refused'> {
  /** The arguments that must be given, such as `owner` and `body.title`. */
  required?: string[];
}

/** The best matches first; or the tags, when nothing was asked for. */
export type SearchApisResult =
  { matched: number; apis: SearchHit[] } | { matched: number; tags: { name: string; count: number }[] };

interface CallOptions extends BodyOptions {
  stream?: StreamInput;
  /** Extras, such as `Idempotency-Key`. The backend refuses credentials and `Host`. */
  headers?: Record<string, string>;
  /** `new`, or the id from an earlier result. */
  session?: string;
  /** By name, a JMESPath expression. Later calls of the session can use its value as `{{name}}`. */
  capture?: Record<string, string>;
}

export interface CallApiInput extends CallOptions {
  name: string;
  /** As the client sent them. `checkArguments` validates them against the API's full schema. */
  arguments: Record<string, unknown>;
}

export interface CallUrlInput extends CallOptions {
  url: string;
}

export interface CallResult extends ResponseEntry {
  /** The id to pass next time. */
  session?: string;
  /** The names of the captures that found a value. */
  captured?: string[];
  images?: Image[];
}

/** One API, offered as a tool of its own. */
export interface ApiTool {
  /** From `toolNames`. */
  name: string;
  /** Cut to what clients take when it is listed. */
  description: string;
  /** The annotations follow from it. */
  method: string;
  /** From `clientSchema`. */
  inputSchema: JsonSchema;
}

export interface DirectTools {
  /** In a stable order. */
  list(): Awaitable<readonly ApiTool[]>;
  /** Asked before each call, which then goes to `callApi`. */
  has(name: string): Awaitable<boolean>;
}

export interface ApiFeatures extends BodyFeatures {
  /** `stream` on `call_api`. */
  stream?: boolean;
  /** `session` and `capture` on `call_api`. */
  session?: boolean;
  /** An integer beyond 2^53 in a call's `arguments` comes as a `bigint`. Otherwise it is a rounded number. */
  bigint?: boolean;
  /** The `query` of `search_apis` may be a list of wordings. */
  wordings?: boolean;
  /** The backend sends nothing that changes anything, so `call_api` is annotated as read-only. */
  readOnly?: boolean;
  /** The backend keeps that rule for a call whose `caller.readOnly` is set, so such a caller gets `call_api` too. */
  readOnlyCallers?: boolean;
}

/** API definitions. Whatever a backend returns is shown as it is: hiding secrets and bounding sizes is its job. */
export interface ApiBackend {
  features?: ApiFeatures;
  /** The names of the services, for the server's instructions. */
  titles?: string[];
  /** Returns one page; `matched` counts all. */
  listApis(
    input: ListApisInput,
    context: CallContext,
  ): Awaitable<{ matched: number; apis: ApiSummary[]; warnings?: string[] }>;
  getApi(input: GetApiInput, context: CallContext): Awaitable<{ api: ApiDetails }>;
  /** Any status but 2xx, and an entry with an `error`, reach the client as `isError`. */
  callApi(input: CallApiInput, context: CallContext): Awaitable<CallResult>;
  /** Brings `dryRun` on `call_api`. */
  previewApi?(input: CallApiInput, context: CallContext): Awaitable<Preview>;
  /** Brings `url` on `call_api`, for a GET on the origin of an API. */
  urls?: {
    call(input: CallUrlInput, context: CallContext): Awaitable<CallResult>;
    preview(input: CallUrlInput, context: CallContext): Awaitable<Preview>;
  };
  /** Brings `search_apis`. */
  searchApis?(input: SearchApisInput, context: CallContext): Awaitable<SearchApisResult>;
  /** Brings a tool for each API, and `list_apis_by_tag`. */
  directTools?: DirectTools;
  management?: ApiManagement;
  variables?: ApiVariables;
  /**
   * Called once when serving starts. Call `announce` whenever the direct tools change, through a tool or from
   * outside, and every client hears of it. Returns the function that stops watching.
   */
  watch?(announce: () => void): () => void;
}
