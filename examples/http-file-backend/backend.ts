import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as protocol from '@postern/protocol';
import { Redactor } from '@postern/runner/redact';

/** Serves a `.http` file: `@name = value` lines, then requests that each start with `### Name`. */
export function httpFileBackend(path: string): protocol.WorkspaceBackend {
  const [preamble = '', ...blocks] = readFileSync(path, 'utf8').replaceAll('\r', '').split(/^###/m);
  const saved = Object.fromEntries([...preamble.matchAll(/^@(\S+) *= *(.*)/gm)].map((match) => match.slice(1)));
  const file = { id: 'file', name: basename(path), description: '' };
  const requests = blocks.map((block, index) => {
    const [head = '', ...body] = block.trimEnd().split('\n\n');
    const [name = '', line = '', ...headers] = head.split('\n').map((text) => text.trim());
    const [method = '', url = ''] = line.split(' ');
    const place = { path: `${file.name} / ${name}`, collectionId: file.id, collectionName: file.name };
    const summary = { id: String(index + 1), name, method, url: new Redactor().url(url), protocol: 'HTTP', ...place };
    return { summary, url, headers, body: body.join('\n\n') };
  });

  function open({ workspaceId = file.id, environmentId }: protocol.RunInput) {
    if (workspaceId === file.id && !environmentId) return { workspaceId };
    throw new protocol.ToolError('not_found', 'There is one workspace, and it has no environments.');
  }

  async function send(request: (typeof requests)[number], input: protocol.RunInput, signal: AbortSignal) {
    const variables: Record<string, string> = { ...saved, ...input.environmentOverrides };
    const fill = (text: string, values = variables) =>
      text.replace(/\{\{(\S+?)\}\}/g, (all, key) => values[key] ?? all);
    // Hiding secrets is the backend's job. The redactor is told of them, and all that is shown passes through it.
    const redactor = new Redactor();
    for (const [key, value] of Object.entries(variables)) if (redactor.isSensitive(key)) redactor.addSecret(value);
    const url = fill(request.url);
    const headers = request.headers.map((line) => fill(line).split(/: *(.*)/, 2) as [string, string]);
    redactor.learnHeaders(headers);
    const [shown, start] = [{ ...request.summary, url: redactor.url(url) }, Date.now()];
    try {
      if (new URL(url).origin !== new URL(fill(request.url, saved)).origin) {
        throw new Error('An override may not send the saved secrets to another host.');
      }
      const body = fill(request.body) || undefined;
      const reply = await fetch(url, { method: shown.method, headers, body, signal, redirect: 'manual' });
      const hidden = { headers: redactor.headers([...reply.headers]), body: redactor.body(await reply.text()) };
      return { request: shown, durationMs: Date.now() - start, response: { statusCode: reply.status, ...hidden } };
    } catch (error) {
      const reason = String((error as Error).cause ?? error);
      return { request: shown, durationMs: Date.now() - start, error: redactor.text(reason) };
    }
  }

  async function run(chosen: typeof requests, input: Partial<protocol.RunCollectionInput>, signal: AbortSignal) {
    open(input);
    if (!chosen.length) throw new protocol.ToolError('not_found', 'No such id. Call list_requests for the ids.');
    const outcomes: protocol.RequestOutcome[] = [];
    for (let iteration = 1; iteration <= (input.iterations ?? 1); iteration++) {
      for (const request of chosen) {
        if (input.bail && outcomes.at(-1)?.error) break;
        outcomes.push({ ...(await send(request, input, signal)), iteration });
      }
    }
    return protocol.runResult({ workspace: file, input, outcomes });
  }

  const withId = (id: string) => requests.filter(({ summary }) => summary.id === id);
  const inCollection = (id = file.id) => (id === file.id || id === file.name ? requests : []);
  return {
    listWorkspaces: () => ({ workspaces: [{ ...file, type: 'LOCAL', current: true, available: true }] }),
    listCollections: (input) => ({ ...open(input), collections: [{ ...file, requestCount: requests.length }] }),
    listEnvironments: (input) => ({ ...open(input), environments: [] }),
    listRequests({ collectionId, query = '', limit, offset, ...input }) {
      const found = inCollection(collectionId)
        .map(({ summary }) => summary)
        .filter(({ path, method, url }) => `${path} ${method} ${url}`.toLowerCase().includes(query.toLowerCase()));
      return { ...open(input), matched: found.length, requests: found.slice(offset, offset + limit) };
    },
    runRequest: (input, { signal }) => run(withId(input.requestId), input, signal),
    runCollection: (input, { signal }) => run(inCollection(input.collectionId), input, signal),
  };
}
