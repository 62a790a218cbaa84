import { type CallContext, type Caller, ToolError } from '../backend/call';
import type { ToolOptions } from '../backend/server';
import { cutText } from '../results/cut';
import { convertLongIntegers } from '../schema/long-integers';
import { builtInTools, type ListedTool, type OfferedTool } from '../tools';
import { apiLongInteger, describeApiTool, sendApiCall } from '../tools/api-calls';
import { CODE_TOOL } from '../tools/code';
import type { Reply } from '../tools/tool';
import { WRITE_SCOPE } from './caller';
import { changesNothing, readOnlyTools } from './read-only';

export type ToolResult = {
  content: ({ type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string })[];
  structuredContent: Record<string, unknown>;
  isError: boolean;
};

const MAX_ERROR_LENGTH = 16_384;
const ERROR_END_LENGTH = 1024;

/** The tools of some backends, apart from any SDK or transport. One serves all clients. */
export class Dispatcher {
  readonly #options: ToolOptions;
  readonly #builtIn: Map<string, OfferedTool>;
  #forReaders?: ListedTool[];

  constructor(options: ToolOptions) {
    this.#options = options;
    this.#builtIn = new Map(builtInTools(options).map((tool) => [tool.listed.name, tool]));
  }

  async list(caller?: Caller): Promise<ListedTool[]> {
    try {
      const direct = ((await this.#options.apis?.directTools?.list()) ?? []).map(describeApiTool);
      const builtIn = caller?.readOnly ? this.#readOnlyTools : [...this.#builtIn.values()].map((tool) => tool.listed);
      const displaced = direct.find(({ name }) => name === CODE_TOOL)?.name;
      return builtIn
        .filter(({ name }) => name !== displaced)
        .concat(caller?.readOnly ? direct.filter(changesNothing) : direct);
    } catch (error) {
      throw this.#toToolError(error);
    }
  }

  /** Never throws. Gives nothing if there is no such tool. */
  async call(name: string, given: Record<string, unknown>, context: CallContext): Promise<ToolResult | undefined> {
    try {
      const reply = await this.#run(name, given, context);
      return reply && toResult(this.#options.results === 'brief' ? { ...reply, ...reply.brief?.() } : reply);
    } catch (cause) {
      const { message, type } = this.#toToolError(cause, context.signal);
      return toResult({ data: { error: shortened(message), type }, isError: true });
    }
  }

  async #run(name: string, given: Record<string, unknown>, context: CallContext) {
    if (context.caller?.readOnly && (await this.#mayChange(name))) {
      throw new ToolError(
        'read_only',
        `Refused: ${name} can change things, and this caller may only read. That needs the scope ${WRITE_SCOPE}.`,
      );
    }
    const tool = this.#builtIn.get(name);
    const { apis } = this.#options;
    const isDisplaced = name === CODE_TOOL && (await apis?.directTools?.has(name));
    if (tool && !isDisplaced) return tool.call(given, context);
    if (!apis || !(await apis.directTools?.has(name))) return undefined;
    return sendApiCall({ name, arguments: convertLongIntegers(given, apiLongInteger(apis)) }, apis, context);
  }

  get #readOnlyTools() {
    this.#forReaders ??= readOnlyTools(this.#options);
    return this.#forReaders;
  }

  async #mayChange(name: string): Promise<boolean> {
    if (this.#builtIn.has(name)) return !this.#readOnlyTools.some((tool) => tool.name === name);
    const { apis } = this.#options;
    // Such a backend refuses by itself, and can log that it did.
    if (apis?.features?.readOnlyCallers) return false;
    const direct = (await apis?.directTools?.list())?.find((tool) => tool.name === name);
    return Boolean(direct && !changesNothing(describeApiTool(direct)));
  }

  #toToolError(error: unknown, signal?: AbortSignal): ToolError {
    if (error instanceof ToolError) return error;
    if (signal?.aborted) return new ToolError('cancelled', 'The call was cancelled.');
    if (!this.#options.onError) console.error(error);
    return (
      this.#options.onError?.(error) ??
      new ToolError(
        'internal_error',
        "The server failed unexpectedly. Its operator can find the cause in the server's log.",
      )
    );
  }
}

/** An error may quote an argument of any length. Its end is kept, because that says what to do next. */
function shortened(message: string): string {
  if (message.length <= MAX_ERROR_LENGTH) return message;
  const end = message.slice(-ERROR_END_LENGTH).replace(/^[\udc00-\udfff]/, '');
  return `${cutText(message, MAX_ERROR_LENGTH - ERROR_END_LENGTH)}…${end}`;
}

function toResult({ data, text = [JSON.stringify(data)], images = [], isError = false }: Reply): ToolResult {
  return {
    content: [
      ...text.map((text) => ({ type: 'text' as const, text })),
      ...images.map(({ data, mimeType }) => ({ type: 'image' as const, data, mimeType })),
    ],
    structuredContent: data as Record<string, unknown>,
    isError,
  };
}
