import { type Collection, EASYPOSTMAN, type Folder, type Item, PosternError, type Row } from '@postern/runner/model';
import * as z from 'zod';
import { listOf, readFields } from '../files/fields';
import { checkNesting } from '../files/limits';
import { asText, asWord, isRecord } from '../files/values';
import { common, readCommon } from './common';
import { readRequest, requestFields } from './request';
import { rows, variables } from './rows';

const groupFields = common.extend({ headers: rows, variables, children: listOf(z.unknown()) });

/** The content of `collections.json`. An id that is not saved is left empty. */
export function readCollections(json: unknown[], file: string): { collections: Collection[]; warnings: string[] } {
  const warnings: string[] = [];

  function readGroup(node: Record<string, unknown>, parents: unknown[], inherited: Row[]): Folder {
    const names = [...parents, node.name];
    checkNesting(parents.length, file);
    const fields = readFields(groupFields, node, file, names);
    const headers = [...inherited, ...fields.headers];
    const items = fields.children.filter(isRecord).flatMap((child): Item[] => {
      const type = asWord(child.type);
      if (type === 'group') return [readGroup(child, names, headers)];
      if (type !== 'request') {
        const place = `${file}, in "${names.map(asText).join(' / ')}"`;
        warnings.push(`${place}: an entry is left out. Give it the "type" group or request.`);
        return [];
      }
      const owner = [...names, isRecord(child.data) ? child.data.name : ''];
      return [readRequest(readFields(requestFields, child.data, file, owner), headers)];
    });
    return { ...readCommon(fields), headers: fields.headers, variables: fields.variables, items };
  }

  const collections = json.filter(isRecord).map((node) => ({ ...readGroup(node, [], []), dialect: EASYPOSTMAN }));
  if (collections.length > 0) return { collections, warnings };
  throw new PosternError('no_collections', `No EasyPostman collections found in ${file}. Save a request there first.`);
}
