import { createEngine, type Engine } from '@postern/engine';
import type { Settings } from '@postern/engine/options';
import { PosternError } from '@postern/runner/model';
import { readOpenApi } from '@postern/store';

const FETCH_MS = 10_000;

/**
 * Opens the sources as the server will, because a client hides why a server did not start. Gives what went wrong, and
 * the headers in which the documents take their API keys.
 */
export async function tryStarting(settings: Settings): Promise<{ notes: string[]; keyHeaders: string[] }> {
  const notes: string[] = [];
  const engine = await createEngine({
    timeoutRequest: FETCH_MS,
    ...settings,
    auditLog: undefined,
    logLevel: 'error',
  }).catch((error: unknown) => {
    if (!(error instanceof PosternError)) throw error;
    notes.push(`As things are, the server will not start: ${settings.spell?.(error.message) ?? error.message}`);
    return undefined;
  });
  try {
    return { notes, keyHeaders: settings.header ? await keyHeadersOf(settings, engine) : [] };
  } finally {
    await engine?.close();
  }
}

async function keyHeadersOf({ sources = [], documents = [], maxSourceBytes }: Settings, engine?: Engine) {
  const fetch =
    engine &&
    (async (url: string) => ({ url, bytes: new Uint8Array(await (await engine.fetch(url, {})).arrayBuffer()) }));
  const named = [...sources.map(String), ...documents.map(({ source }) => source)];
  // A source that is no document has no such header.
  const read = await Promise.allSettled(named.map((source) => readOpenApi(source, { maxSourceBytes, fetch })));
  return read
    .flatMap((result) => (result.status === 'fulfilled' ? [...result.value.schemes.values()] : []))
    .flatMap((scheme) => (scheme.type === 'apikey' && scheme.in === 'header' ? scheme.key : []));
}
