import {
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { ToolError } from '../backend/call';
import type { Channel } from './context';

let signingKey: Buffer | undefined;

/**
 * Elicitation as MCP 2026-07-28 has it: the call ends with a question, and the client repeats it with the answer.
 * For older clients the SDK asks, and repeats the call itself.
 */
export class Questions {
  /** Set when the call must end with a question, whatever its handler goes on to return. */
  pending?: InputRequiredResult;
  readonly #call: unknown;
  readonly #request: ServerContext['mcpReq'];
  readonly #accepted: string[];

  constructor(call: unknown, request: ServerContext['mcpReq']) {
    this.#call = call;
    this.#request = request;
    this.#accepted = request.requestState<string>()?.split(' ') ?? [];
  }

  readonly ask: Channel['ask'] = async (form) => {
    const key = await this.#keyOf(form.message);
    if (this.#accepted.includes(key)) return 'accept';
    const answer = inputResponse(this.#request.inputResponses, key);
    if (answer.kind === 'elicit') {
      if (answer.action === 'accept') this.#accepted.push(key);
      return answer.action;
    }
    this.pending = inputRequired({
      inputRequests: { [key]: inputRequired.elicit(form) },
      requestState: this.#accepted.join(' ') || undefined,
    });
    throw new ToolError('confirmation_pending', 'The person is being asked.');
  };

  /** Signed, so that an answer counts only for the very call and question that it was asked for. */
  async #keyOf(question: string): Promise<string> {
    const { createHmac, randomBytes } = await import('node:crypto');
    signingKey ??= randomBytes(32);
    return createHmac('sha256', signingKey)
      .update(JSON.stringify([this.#call, question]))
      .digest('base64url');
  }
}
