import type { ScriptLocation } from '../../model/execution';
import type { ScriptHost, ScriptSource, ScriptTask } from '../contract';
import type { CodeName, GuestScript } from '../messages';

/** Only a script with one of these is worth parsing: it may be asynchronous, read a stack, or declare a global's name again. */
const NEEDS_ANALYSIS =
  /\b(async|await|then|Promise|sendRequest|stack)\b|(\bvar\s|,)\s*(tests|globals|environment|data|request|response[A-Z]\w+|iteration)\s*=[^=>]/;
const READS_LAST_MATCH = /\bRegExp\s*(\[|\.\s*(\$|input|last|left|right))/;
const IMPORTS_OR_EXPORTS = /(^|;)[ \t]*(import[\s{*'"]|export[\s{*])/m;
const FRAME = /\bscript:(\d+)(?::(\d+))?/;

const lineCount = (source: string) => source.split('\n').length;

/** The text of a function that runs one script or, where the dialect joins them, all the scripts of a phase. */
export interface Program {
  script: GuestScript;
  text: string;
  /** What it seems to read, and is therefore sent along. It can still ask for the rest. */
  reads: { request: boolean; headers: boolean; body: boolean };
}

interface Compiled {
  code: CodeName;
  text: string;
  reads: Program['reads'];
  parameters?: string[];
  readsLastMatch?: true;
  /** Where it was last used. */
  phase: ScriptTask['phase'];
  parts: ScriptSource[];
}

/** Code as it can stand in a function. */
const plain = async (source: string) =>
  IMPORTS_OR_EXPORTS.test(source) ? (await import('./es-modules')).toCommonJs(source) : source;

/** The code of a run, each distinct source prepared once, and the way back from a stack trace to a script's line. */
export class Programs {
  readonly #bySource = new Map<string, Compiled>();
  readonly #byName = new Map<string, Compiled>();
  readonly #modules = new Map<string, string>();

  constructor(private readonly host: Pick<ScriptHost, 'dialect' | 'watchesEveryCall'>) {}

  async prepare({ phase, scripts }: ScriptTask): Promise<Program[]> {
    const programs: Program[] = [];
    for (const parts of this.host.dialect.joined ? [scripts] : scripts.map((script) => [script])) {
      const source = parts.length === 1 ? (parts[0] as ScriptSource).source : parts.map((p) => p.source).join('\n;');
      const compiled = this.#bySource.get(source) ?? (await this.#compile(source, phase, parts));
      compiled.phase = phase;
      compiled.parts = parts;
      const { code, parameters, readsLastMatch, text, reads } = compiled;
      programs.push({ script: { code, parameters, readsLastMatch, owner: parts.at(-1)?.owner ?? '' }, text, reads });
    }
    return programs;
  }

  async addModule({ id, source }: { id: string; source: string }): Promise<string> {
    const body = id.endsWith('.json') ? `module.exports = JSON.parse(${JSON.stringify(source)});` : await plain(source);
    this.#modules.set(`module:${id}`, `(function (module, exports, require) {${body}\n})`);
    return id;
  }

  text(name: CodeName): string {
    return this.#byName.get(name)?.text ?? this.#modules.get(name) ?? '';
  }

  /** The innermost line of a script in a stack trace. */
  locate(task: ScriptTask, stack = ''): ScriptLocation | undefined {
    const [, id, lineText] = FRAME.exec(stack) ?? [];
    const compiled = this.#byName.get(`script:${id}`);
    const parts = compiled?.parts ?? task.scripts;
    const phase = compiled?.phase ?? task.phase;
    if (!lineText) return parts.length === 1 ? { phase, owner: (parts[0] as ScriptSource).owner } : undefined;

    let line = Number(lineText);
    for (const part of parts) {
      const lines = part.source.split('\n');
      if (line <= lines.length || part === parts.at(-1)) {
        line = Math.min(line, lineCount(part.source.trimEnd()));
        return { phase, owner: part.owner, line, source: lines[line - 1]?.trim() };
      }
      line -= lines.length;
    }
    return undefined;
  }

  /** A syntax error below a script's last line is about the function around it, which its author never saw. */
  explain({ message, stack = '' }: { message: string; stack?: string }): string {
    const [, id, line] = FRAME.exec(stack) ?? [];
    const text = this.#byName.get(`script:${id}`)?.text;
    const isPastEnd = message.startsWith('SyntaxError') && text !== undefined && Number(line) >= lineCount(text);
    return isPastEnd
      ? 'SyntaxError: unexpected end of the script. Check that its brackets and quotes are paired.'
      : message;
  }

  async #compile(source: string, phase: Compiled['phase'], parts: ScriptSource[]): Promise<Compiled> {
    const code = await plain(source);
    const { body, isAsync, parameters } =
      this.host.watchesEveryCall || NEEDS_ANALYSIS.test(code)
        ? (await import('./analysis')).analyze(code)
        : { body: code, isAsync: false, parameters: [] };
    // The body starts on the first line, so that line numbers are the script's own.
    const text = `(${isAsync ? 'async ' : ''}function (${parameters}) {${body}\n})`;
    const readsLastMatch = READS_LAST_MATCH.test(source) || undefined;
    const reads = {
      request: /\breq/i.test(source),
      headers: /header|cookie/i.test(source),
      body: /json|text|body/i.test(source),
    };
    const compiled: Compiled = {
      code: `script:${this.#byName.size}`,
      text,
      reads,
      parameters: parameters.length > 0 ? parameters : undefined,
      readsLastMatch,
      phase,
      parts,
    };
    this.#bySource.set(source, compiled);
    this.#byName.set(compiled.code, compiled);
    return compiled;
  }
}
