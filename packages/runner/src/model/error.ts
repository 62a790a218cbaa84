import type { Failure } from './execution';

/** A failure that the user can act on: a stable snake_case `code`, and a message with the cause and the next step. */
export class PosternError extends Error {
  override name = 'PosternError';
  /** The first setting that the message names, as `‹key›` or `‹key value›`. A front end spells it as its users know it. */
  readonly setting: string | undefined;

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.setting = /‹(\w+)/.exec(message)?.[1];
  }
}

/** What `beforeSend` threw. */
export class Refusal extends PosternError {}

/** Anything but a `PosternError` is an abort or a fault of ours, and is thrown on. */
export function toFailure(error: unknown): Failure {
  if (!(error instanceof PosternError)) throw error;
  return { code: error.code, message: error.message, ...(error instanceof Refusal && { refused: true }) };
}
