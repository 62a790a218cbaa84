import { type BodyPage, type ReadResponseInput, ToolError, type ToolOptions } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import { statsOf } from '@postern/store';
import type { CheckedApiBackend } from '../apis/backend';
import { handle, toToolError } from '../call/handler';
import type { Runtime } from '../call/runtime';
import { createCodeBackend } from '../code/backend';
import type { Sources } from './sort';

/** You get what you name: each kind of source brings its own tools, and no others. */
export async function openBackends(
  sources: Sources,
  runtime: Runtime,
): Promise<ToolOptions & { apis?: CheckedApiBackend }> {
  const hasApis = sources.store !== undefined || sources.documents.length > 0;
  if (!hasApis && !sources.workspaces) {
    throw new PosternError('no_source', 'There is nothing to serve. Name ‹sources›, ‹documents› or a ‹store›.');
  }
  const { downloads, noCode, results } = runtime.settings;
  if (downloads !== undefined && !statsOf(downloads)?.isDirectory()) {
    throw new PosternError(
      'file_not_found',
      `‹downloads› names ${downloads}, which is not a folder. Make it, or check the path.`,
    );
  }
  const backends: ToolOptions & { apis?: CheckedApiBackend } = {
    workspaces:
      sources.workspaces && (await (await import('../workspaces/open')).openWorkspaceBackend(sources, runtime)),
    apis: hasApis ? await (await import('../apis/open')).openApiBackend(sources, runtime) : undefined,
    responses: {
      features: { maxBytes: true, lines: true, saveTo: downloads !== undefined },
      readResponse: handle<ReadResponseInput, BodyPage>(runtime, async (input, call) =>
        (await import('../results/stored')).readResponse(input, call),
      ),
    },
    onError(error) {
      // No call throws these here. It is the server's own report, such as of an issuer that it cannot reach.
      if (error instanceof ToolError) runtime.log.write('error', runtime.show.label(error.message));
      return toToolError(error, runtime);
    },
  };
  return { ...backends, results, code: noCode ? undefined : createCodeBackend(backends, runtime) };
}
