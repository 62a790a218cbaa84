/** A failure that the user can act on: a stable snake_case `code`, and a message with the cause and the next step. */
export class PosternError extends Error {
  override name = 'PosternError';

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
