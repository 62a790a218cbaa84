import * as z from 'zod';
import type { ApiSummary } from '../backend/api';
import type { ResponseEntry } from '../backend/responses';
import type { RequestEntry, RunResult } from '../backend/runs';
import type { CollectionSummary, EnvironmentSummary, RequestSummary, WorkspaceSummary } from '../backend/workspace';

// The required fields of each result, for backends whose types the compiler has not checked.

const id = z.string().min(1);
const count = z.int().min(0);
const [text, flag] = [z.string(), z.boolean()];

export const workspace = z.object({
  id,
  name: text,
  description: text,
  type: text,
  current: flag,
  available: flag,
}) satisfies z.ZodType<WorkspaceSummary>;

export const collection = z.object({
  id,
  name: text,
  description: text,
  requestCount: count,
}) satisfies z.ZodType<CollectionSummary>;

export const environment = z.object({
  id,
  name: text,
  active: flag,
  variableCount: count,
  variableKeys: z.array(text),
}) satisfies z.ZodType<EnvironmentSummary>;

export const request = z.object({
  id,
  name: text,
  path: text,
  collectionId: id,
  collectionName: text,
  method: text,
  url: text,
  protocol: text,
}) satisfies z.ZodType<RequestSummary>;

const entry = { iteration: z.int().min(1), name: text, path: text, status: text, durationMs: z.number(), error: text };

export const response = z.object({
  ...entry,
  requestId: text,
  statusCode: z.int().nullable(),
  protocol: text,
  headers: z.record(text, z.array(text)),
  headersTruncated: flag,
  body: text,
  bodyBytes: count,
  bodyTruncated: flag,
}) satisfies z.ZodType<ResponseEntry>;

const requestEntry = z.object({
  ...entry,
  method: text,
  url: text,
  passed: flag,
  tests: z.array(z.object({ name: text, passed: flag, message: text })),
  testsTruncated: flag,
  omittedTests: count,
}) satisfies z.ZodType<RequestEntry>;

export const run = z.object({
  workspaceId: id,
  run: z.object({
    schemaVersion: z.literal('2.1'),
    status: z.enum(['SUCCESS', 'FAILED', 'CANCELLED']),
    workspaceName: text,
    collections: z.array(text),
    environment: text,
    selectionMode: text,
    elapsedTimeMs: z.number(),
    iterations: count,
    totalRequests: count,
    passedRequests: count,
    failedRequests: count,
    totalTests: count,
    passedTests: count,
    failedTests: count,
    requests: z.array(requestEntry),
  }),
  responses: z.array(response),
  detailsTruncated: flag,
  omittedRequestDetails: count,
  omittedResponses: count,
  environmentOverridesApplied: z.array(text),
}) satisfies z.ZodType<RunResult>;

export const api = z.object({
  id,
  name: id,
  description: text,
  method: text,
  base_url: text,
  path: text,
  status: z.enum(['enabled', 'disabled']),
  tags: z.array(text),
}) satisfies z.ZodType<ApiSummary>;
