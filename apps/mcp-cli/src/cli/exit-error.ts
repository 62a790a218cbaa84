import { PosternError } from '@postern/runner/model';

/** An error that ends the program with another code than that of wrong usage. */
export class ExitError extends PosternError {
  constructor(
    { code, message }: PosternError,
    readonly exitCode: number,
  ) {
    super(code, message);
  }
}
