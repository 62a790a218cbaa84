import * as z from 'zod';
import type { RunResult } from '../backend/runs';
import type { WorkspaceBackend } from '../backend/workspace';
import { parseStructure } from '../schema/json';
import { bodyArguments, maxBytes, object, streamBounds, text, texts, withFeature } from './arguments';
import { briefRun } from './brief';
import { READS, type Reply, sendingHints, toolsOf } from './tool';
import { workspaceId } from './workspace-lists';

const defineTool = toolsOf<WorkspaceBackend>();

const MAX_OVERRIDES = 200;

const overrides = () =>
  z
    .record(z.string(), z.string().max(65_536))
    .refine((values) => Object.keys(values).length <= MAX_OVERRIDES, `takes at most ${MAX_OVERRIDES} variables`)
    .refine(
      (values) => Object.keys(values).every((name) => name.trim() && name.length <= 256),
      'takes names that are not blank and have at most 256 characters',
    )
    .meta({ maxProperties: MAX_OVERRIDES });

const STREAM_BOUNDS =
  'Stop an event stream, NDJSON or a WebSocket after maxEvents (100), seconds (5) or a message that holds until.';

const waitSeconds = () => z.number().min(0).max(3600).optional();

const runArguments = ({ features }: WorkspaceBackend) => ({
  workspaceId: workspaceId(),
  environmentId: text()
    .optional()
    .describe('The id or exact name of an environment. Without it: the active or first one'),
  environmentOverrides: overrides().optional().describe('Variable values for this call. They are never saved'),
  ...withFeature(features?.session, () => ({
    session: text()
      .optional()
      .describe(
        '"new" starts a session; pass the id in the result next time. Calls in a session share cookies and what scripts set, so log in once. Without it nothing carries over',
      ),
  })),
  ...withFeature(features?.data, () => ({
    data: z
      .preprocess(
        (data) => parseStructure(data, String),
        z.union([z.array(object()), text()], 'takes an array of objects, or a file path'),
      )
      .optional()
      .describe('Rows of variables, one iteration each, or the path of a CSV or JSON file in the workspace'),
  })),
});

const requestInput = (backend: WorkspaceBackend) =>
  z.strictObject({
    requestId: text().describe('An id from list_requests, or a name that only one request has'),
    ...runArguments(backend),
    ...bodyArguments(backend.features),
    ...withFeature(backend.features?.stream, () => ({
      stream: streamBounds()
        .extend({ send: z.array(z.string()).optional().describe('Texts for a WebSocket, after its saved message') })
        .optional()
        .describe(
          `${STREAM_BOUNDS} select then sees the messages with JSON data parsed: join('', [].data.choices[0].delta.content)`,
        ),
    })),
    ...withFeature(backend.features?.edits, () => ({
      body: z
        .union([object(), z.array(z.unknown()), z.string()], 'takes an object, an array or text')
        .optional()
        .describe('For this call only. An object is a JSON merge patch on the saved body; anything else replaces it'),
      query: z
        .record(z.string(), queryValue())
        .optional()
        .describe('Query parameters for this call only. A list repeats the key, and null removes it'),
      pathVariables: texts().optional().describe('Path variables for this call only'),
    })),
    ...withFeature(backend.features?.headers, () => ({
      headers: z
        .record(z.string(), z.string().nullable())
        .optional()
        .describe('Headers for this call only; null removes one'),
    })),
  });

function queryValue() {
  const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
  return z.union([scalar, z.array(scalar), z.null()], 'takes text, a list or null');
}

/** Clients cut a long result at its end, so the ids and totals go first and the bodies last. */
function runReply(result: RunResult): Reply {
  const { session, runId, run, responses, images, ...rest } = result;
  const { failures, requests, ...totals } = run;
  return {
    data: {
      ...(session && { session }),
      ...(runId && { runId }),
      run: { ...totals, ...(failures && { failures }), requests },
      ...rest,
      responses,
    },
    images,
    brief: () => ({ data: briefRun(result) }),
  };
}

const runRequest = defineTool({
  name: 'run_request',
  title: 'Run one saved request',
  description:
    'Send one saved request, with its variables, auth and scripts, and return the response and test results. It reaches the real API. A request passes unless it has an error or a failed test, so read statusCode too.',
  hints: sendingHints,
  input: requestInput,
  handle: async (input, backend, context) => runReply(await backend.runRequest(input, context)),
});

const runCollection = defineTool({
  name: 'run_collection',
  title: 'Run a collection',
  description: ({ features }) =>
    `Send every request of a collection in order, with its scripts, and return the totals, test results and responses. It reaches the real API.${
      features?.detail ? ' Prefer detail "failures": a full result for a large collection overflows most clients.' : ''
    }`,
  hints: sendingHints,
  input: (backend) =>
    z.strictObject({
      collectionId: text().describe('The id or exact name of a top-level collection'),
      ...runArguments(backend),
      iterations: z.int().min(1).max(100).optional().describe('How many times to run it'),
      bail: z.boolean().optional().describe('Stop at the first failure'),
      ...maxBytes(backend.features),
      ...withFeature(backend.features?.stream, () => ({ stream: streamBounds().optional().describe(STREAM_BOUNDS) })),
      ...withFeature(backend.features?.parallel, () => ({
        parallel: z.int().min(1).optional().describe('Iterations or data rows at a time'),
      })),
      ...withFeature(backend.features?.folder, () => ({
        folder: text().optional().describe('Run only this folder: its id, name or path'),
      })),
      ...withFeature(backend.features?.detail, () => ({
        detail: z
          .enum(['full', 'failures'])
          .optional()
          .describe('"failures" returns only the totals and the failures, like ones grouped'),
      })),
      ...withFeature(backend.getRun, () => ({
        waitSeconds: waitSeconds().describe(
          'A run that takes longer returns its totals so far and a runId for get_run, and goes on',
        ),
      })),
    }),
  handle: async (input, backend, context) => runReply(await backend.runCollection(input, context)),
});

const previewRequest = defineTool({
  name: 'preview_request',
  title: 'Preview a saved request',
  description:
    'Show what run_request would send: method, URL, headers and body, where each variable comes from, and the scripts. Nothing is sent and no script runs.',
  needs: 'previewRequest',
  hints: READS,
  input: requestInput,
  handle: async (input, backend, context) => ({ data: await backend.previewRequest(input, context) }),
});

const getRun = defineTool({
  name: 'get_run',
  title: 'Follow a run',
  description: 'Get the progress or the result of a run that outlasted waitSeconds, or cancel it.',
  needs: 'getRun',
  hints: ({ features }) => ({ ...READS, readOnlyHint: Boolean(features?.readOnly) }),
  input: () =>
    z.strictObject({
      runId: text().describe('From run_collection'),
      waitSeconds: waitSeconds().describe('How long to wait for its end; 0 unless given'),
      cancel: z.boolean().optional().describe('Stop the run'),
    }),
  handle: async ({ waitSeconds = 0, ...input }, backend, context) =>
    runReply(await backend.getRun({ ...input, waitSeconds }, context)),
});

export const workspaceRunTools = [runRequest, runCollection, previewRequest, getRun];
