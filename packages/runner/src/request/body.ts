import { encodePair, percentEncode } from '../encoding/percent';
import { FORM_TYPE } from '../http/message';
import type { Dialect } from '../model/dialect';
import { PosternError } from '../model/error';
import type { ResolvedBody, ResolvedPart } from '../model/message';
import type { Body, FormPart, Row } from '../model/request';
import { placeholders } from '../variables/template';
import type { FileAccess } from './files';
import { minifyIfCommented, stripComments } from './json-text';

export interface BodyContext {
  resolve(template: string): string;
  dialect: Dialect;
  files: FileAccess;
  /** The request's own `Content-Type`. */
  savedType?: string;
}

export const enabled = <T extends Row>(rows: T[] = []) => rows.filter((row) => !row.disabled);

/** A body with nothing in it gives `undefined`. */
export async function resolveBody(body: Body, context: BodyContext): Promise<ResolvedBody | undefined> {
  const { resolve, dialect } = context;
  switch (body.mode) {
    case 'raw': {
      if (!body.text) return undefined;
      if (body.encoding) return { bytes: Buffer.from(body.text, body.encoding), contentType: body.contentType };
      if (body.files) {
        const read = async (path: string) => (await readUpload(path, 'The body', context)).bytes;
        return (await import('./included-files')).withIncludedFiles(body.text, body.files, { resolve, read });
      }
      const text = body.literal ? body.text : resolve(body.text);
      if (dialect.encodesPlainText && context.savedType?.toLowerCase().startsWith(FORM_TYPE)) {
        return { text: percentEncode(text, /[^!-~]+/g) };
      }
      const isJson = /^application\/(\S+\+)?json/i.test(context.savedType ?? body.contentType ?? '');
      const withoutComments = dialect.jsonComments === 'minify' ? minifyIfCommented : stripComments;
      return {
        text: isJson && dialect.jsonComments !== 'keep' ? withoutComments(text) : text,
        contentType: body.contentType,
      };
    }
    case 'urlencoded': {
      const fields = enabled(body.fields).map(({ key, value }) => encodePair(resolve(key), resolve(value)));
      return fields.length > 0 ? { text: fields.join('&'), contentType: FORM_TYPE } : undefined;
    }
    case 'formdata': {
      const parts: ResolvedPart[] = [];
      for (const part of enabled(body.parts)) parts.push(await resolvePart(part, context));
      return parts.length > 0 ? { parts } : undefined;
    }
    case 'file': {
      const { bytes, contentType } = await readUpload(body.path, 'The body', context);
      return { bytes, contentType };
    }
    case 'graphql': {
      const variables = resolve(stripComments(body.variables ?? ''));
      const members = [
        `"query":${JSON.stringify(resolve(body.query))}`,
        body.operationName && `"operationName":${JSON.stringify(resolve(body.operationName))}`,
        // Pasted in as text, so that large numbers keep their digits.
        variables.trim() && `"variables":${variables}`,
      ];
      return { text: `{${members.filter(Boolean).join(',')}}`, contentType: 'application/json' };
    }
  }
}

async function resolvePart(part: FormPart, context: BodyContext): Promise<ResolvedPart> {
  const name = context.resolve(part.key);
  const contentType = part.contentType && context.resolve(part.contentType);
  if (!part.file) return { name, contentType, text: context.resolve(part.value) };
  const upload = await readUpload(part.value, `The form field "${name}"`, context);
  return {
    name,
    bytes: upload.bytes,
    fileName: part.fileName ? context.resolve(part.fileName) : upload.fileName,
    contentType: contentType || upload.contentType,
  };
}

async function readUpload(template: string, place: string, { resolve, dialect, files }: BodyContext) {
  const path = resolve(template).trim();
  if (!path)
    throw new PosternError('upload_invalid', `Upload file path is required. ${place} names no file: choose one.`);
  if (placeholders(path, dialect).length > 0) {
    throw new PosternError(
      'upload_invalid',
      `Upload file path contains unresolved variables: ${path}. Give them values.`,
    );
  }
  const [{ bytes }, { default: mime }] = await Promise.all([files.read(path), import('mime/lite')]);
  const fileName = path.replace(/.*[\\/]/s, '');
  return { bytes, fileName, contentType: mime.getType(fileName) ?? 'application/octet-stream' };
}
