import type { Awaitable, CallContext } from './call';
import type { BodyFeatures, BodyOptions, Preview, StreamInput } from './responses';
import type { RunResult } from './runs';

export interface WorkspaceSummary {
  id: string;
  name: string;
  description: string;
  /** `LOCAL` or `GIT`. */
  type: string;
  current: boolean;
  available: boolean;
  collectionCount?: number;
  requestCount?: number;
  environmentCount?: number;
  /** Why it is not available. */
  error?: string;
  warnings?: string[];
}

export interface CollectionSummary {
  id: string;
  name: string;
  description: string;
  requestCount: number;
}

export interface EnvironmentSummary {
  id: string;
  name: string;
  active: boolean;
  variableCount: number;
  variableKeys: string[];
}

export interface RequestSummary {
  id: string;
  name: string;
  /** The names of its collection, its folders and itself, joined by ` / `. */
  path: string;
  collectionId: string;
  collectionName: string;
  method: string;
  /** As saved, with variables unresolved. */
  url: string;
  /** `HTTP`, `WebSocket` or `SSE`. */
  protocol: string;
}

/** In every input, ids are trimmed, a blank one is left out, and defaults are filled in. */
export interface WorkspaceInput {
  workspaceId?: string;
}

export interface ListRequestsInput extends WorkspaceInput {
  collectionId?: string;
  query?: string;
  limit: number;
  offset: number;
}

export interface RunInput extends WorkspaceInput {
  environmentId?: string;
  environmentOverrides?: Record<string, string>;
  /** `new`, or the id from an earlier result. */
  session?: string;
  /** Rows, or the path of a CSV or JSON file in the workspace. */
  data?: Record<string, unknown>[] | string;
}

export interface RunRequestInput extends RunInput, BodyOptions {
  /** `send` lists texts for a WebSocket. It is an edit, so refuse it unless you allow those. */
  stream?: StreamInput & { send?: string[] };
  requestId: string;
  /** An object is a JSON merge patch; text or an array replaces the body. */
  body?: Record<string, unknown> | unknown[] | string;
  /** A list repeats the key, and `null` removes it. */
  query?: Record<string, string | string[] | null>;
  pathVariables?: Record<string, string>;
  /** Each replaces the saved header of its name, and `null` removes it. */
  headers?: Record<string, string | null>;
}

export interface RunCollectionInput extends RunInput, Pick<BodyOptions, 'maxBytes'> {
  stream?: StreamInput;
  collectionId: string;
  /** Unless given: one for each row of `data`, or else 1. */
  iterations?: number;
  bail?: boolean;
  /** How many iterations run at a time. A backend may lower it. */
  parallel?: number;
  /** An id, name or path. */
  folder?: string;
  detail?: 'full' | 'failures';
  waitSeconds?: number;
}

export interface GetRunInput {
  runId: string;
  /** 0 unless given. */
  waitSeconds: number;
  cancel?: boolean;
}

/** An argument exists only for a backend that declares its feature. */
export interface WorkspaceFeatures extends BodyFeatures {
  /** `stream` on `run_request` and `run_collection`. */
  stream?: boolean;
  /** `session` on the run tools. */
  session?: boolean;
  /** `data` on the run tools. */
  data?: boolean;
  /** `body`, `query` and `pathVariables` on `run_request`. */
  edits?: boolean;
  /** `headers` on `run_request`. */
  headers?: boolean;
  /** `folder` on `run_collection`. */
  folder?: boolean;
  /** `parallel` on `run_collection`. */
  parallel?: boolean;
  /** `detail` on `run_collection`. */
  detail?: boolean;
  /** The backend sends nothing that changes anything, so the run tools are annotated as read-only. */
  readOnly?: boolean;
  /** The backend keeps that rule for a call whose `caller.readOnly` is set, so such a caller gets the run tools too. */
  readOnlyCallers?: boolean;
}

/** Saved requests. Whatever a backend returns is shown as it is: hiding secrets and bounding sizes is its job. */
export interface WorkspaceBackend {
  features?: WorkspaceFeatures;
  listWorkspaces(input: object, context: CallContext): Awaitable<{ workspaces: WorkspaceSummary[] }>;
  listCollections(
    input: WorkspaceInput,
    context: CallContext,
  ): Awaitable<{ workspaceId: string; collections: CollectionSummary[] }>;
  listEnvironments(
    input: WorkspaceInput,
    context: CallContext,
  ): Awaitable<{ workspaceId: string; environments: EnvironmentSummary[] }>;
  /** Returns one page; `matched` counts all. */
  listRequests(
    input: ListRequestsInput,
    context: CallContext,
  ): Awaitable<{ workspaceId: string; matched: number; requests: RequestSummary[]; note?: string }>;
  runRequest(input: RunRequestInput, context: CallContext): Awaitable<RunResult>;
  runCollection(input: RunCollectionInput, context: CallContext): Awaitable<RunResult>;
  /** Brings `preview_request`. */
  previewRequest?(input: RunRequestInput, context: CallContext): Awaitable<Preview & { workspaceId: string }>;
  /** Brings `get_run`, and `waitSeconds` on `run_collection`. */
  getRun?(input: GetRunInput, context: CallContext): Awaitable<RunResult>;
}
