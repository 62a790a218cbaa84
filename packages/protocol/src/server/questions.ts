import {
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { ToolError } from '../backend/call';
import { confirmationForm, isConfirmed } from './confirmation-form';
import type { Channel } from './context';
import type { Tickets } from './tickets';

/**
 * Elicitation as MCP 2026-07-28 has it: the call ends with a question, and the client repeats it with the answer.
 * For older clients the SDK asks, and repeats the call itself.
 *
 * A ticket is the key of each question. It is spent as soon as its answer is used, so when a second question ends the
 * call, the earlier consent travels on in `requestState` as a new ticket.
 */
export class Questions {
  /** Set when the call must end with a question, whatever its handler goes on to return. */
  pending?: InputRequiredResult;
  readonly #tickets: Tickets;
  readonly #call: unknown;
  readonly #request: ServerContext['mcpReq'];
  readonly #confirmed: string[] = [];
  #unused?: Set<string>;

  /** `call` is the caller, the tool and its arguments: an answer counts for no others. */
  constructor(tickets: Tickets, call: unknown, request: ServerContext['mcpReq']) {
    this.#tickets = tickets;
    this.#call = call;
    this.#request = request;
  }

  readonly ask: Channel['ask'] = async (question) => {
    const { inputResponses, requestState } = this.#request;
    this.#unused ??= new Set([...(requestState<string>()?.split(' ') ?? []), ...Object.keys(inputResponses ?? {})]);
    const ticket = this.#tickets.find(this.#unused, [this.#call, question]);
    if (ticket) {
      this.#unused.delete(ticket);
      if (inputResponses && ticket in inputResponses) {
        const answer = inputResponse(inputResponses, ticket);
        if (answer.kind !== 'elicit' || !isConfirmed(answer)) return false;
      }
      if (await this.#tickets.spend(ticket)) {
        this.#confirmed.push(question);
        return true;
      }
    }
    const ticketFor = (asked: string) => this.#tickets.issue([this.#call, asked]);
    this.pending = inputRequired({
      inputRequests: { [ticketFor(question)]: inputRequired.elicit(confirmationForm(question)) },
      requestState: this.#confirmed.map(ticketFor).join(' ') || undefined,
    });
    throw new ToolError('confirmation_pending', 'The person is being asked.');
  };
}
