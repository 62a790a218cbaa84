import type { ServerResponse } from 'node:http';
import { createAuthenticator } from './authenticate';
import { readJson } from './body';
import { createEndpoint } from './endpoint';
import { createHostCheck } from './hosts';
import { ResourceServer } from './oauth/resource-server';
import type { Handler, HandlerOptions, HttpRequest } from './options';
import { Refusal } from './refusal';
import { pathOf } from './urls';

/** What only the owner of the listening socket knows. */
interface Mount {
  /** The one path of the endpoint. Any, unless given. */
  path?: string;
  loopbackOnly?: boolean;
}

/** The way of every HTTP request: its host, its token, its body, and then the endpoint. */
export function openHandler(options: HandlerOptions, { path, loopbackOnly = false }: Mount = {}): Handler {
  const { token, oauth, publicHosts = [], spell, onError = console.error } = options;
  const resourceServer = oauth && new ResourceServer(oauth, onError);
  const checkHost = createHostCheck(oauth ? [...publicHosts, oauth.publicUrl] : publicHosts, loopbackOnly);
  const authenticate = createAuthenticator(token, resourceServer);
  const endpoint = createEndpoint(options);

  async function serve(request: HttpRequest, response: ServerResponse, parsed: unknown) {
    // Express takes the route off `url`.
    const asked = pathOf(request.originalUrl ?? request.url);
    if (resourceServer?.isMetadataPath(asked)) return resourceServer.sendMetadata(request, response);
    checkHost(request);
    await authenticate(request);
    if (path && asked !== path) throw new Refusal(404, `MCP is served at ${path}.`);
    await endpoint.handle(request, response, request.method === 'POST' ? await readJson(request, parsed) : undefined);
  }

  // Express passes `next` as the third argument.
  const handle = (request: HttpRequest, response: ServerResponse, body?: unknown) =>
    serve(request, response, typeof body === 'function' ? undefined : body).catch((error) => {
      if (response.headersSent || response.closed) return void response.destroy();
      if (error instanceof Refusal) return error.send(response, spell);
      new Refusal(500, 'The server failed unexpectedly.').send(response);
      onError(error);
    });
  return Object.assign(handle, { close: endpoint.close });
}
