import { PosternError } from '@postern/runner/model';

export interface ReadOptions {
  /** The largest source file to read. Default 128 MiB. */
  maxSourceBytes?: number;
}

/** How deep folders and schemas may nest. */
export const MAX_NESTING = 100;

export function sourceTooLarge(source: string, limit: number): PosternError {
  return new PosternError(
    'source_too_large',
    `${source} is larger than the limit of ${limit} bytes. Raise it with ‹maxSourceBytes›.`,
  );
}

export function checkNesting(depth: number, source: string): void {
  if (depth <= MAX_NESTING) return;
  throw new PosternError(
    'nesting_too_deep',
    `${source} nests folders more than ${MAX_NESTING} levels deep. Flatten them.`,
  );
}
