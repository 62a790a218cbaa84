import type { Body } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, flag, keyword, optionalText, text } from '../files/fields';
import { anyText, formParts, pairsOf, row } from './rows';
import { parseQuery } from './url';

export const LANGUAGE_TYPES = new Map([
  ['text', 'text/plain'],
  ['json', 'application/json'],
  ['xml', 'application/xml'],
  ['html', 'text/html'],
  ['javascript', 'application/javascript'],
]);

const bodyFields = fieldsOf(
  {
    mode: keyword,
    disabled: flag,
    raw: anyText,
    options: z
      .object({ raw: z.object({ language: keyword }) })
      .optional()
      .catch(undefined),
    urlencoded: pairsOf(row, parseQuery).optional(),
    formdata: formParts.optional(),
    file: fieldsOf({ src: text, content: text }, (src) => ({ src })).optional(),
    graphql: fieldsOf({ query: text, variables: anyText, operationName: optionalText }).optional(),
  },
  (raw) => ({ mode: 'raw', raw }),
);

/** v2's body. An empty one is kept, because a script may fill it. */
export const body = bodyFields.transform((saved): Body | undefined => {
  if (saved.disabled) return undefined;
  const { file, graphql } = saved;
  switch (saved.mode) {
    case '':
    case 'none':
      return undefined;
    case 'urlencoded':
      return { mode: 'urlencoded', fields: saved.urlencoded ?? [] };
    case 'formdata':
      return { mode: 'formdata', parts: saved.formdata ?? [] };
    case 'file':
      if (file?.src) return { mode: 'file', path: file.src };
      return file?.content ? { mode: 'raw', text: file.content } : undefined;
    case 'graphql':
      return { mode: 'graphql', query: '', ...graphql, variables: graphql?.variables || undefined };
    default:
      return {
        mode: 'raw',
        text: saved.raw,
        contentType: LANGUAGE_TYPES.get(saved.options?.raw.language ?? '') ?? 'text/plain',
      };
  }
});
