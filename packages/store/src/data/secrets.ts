import { PosternError } from '@postern/runner/model';
import dotenv from 'dotenv';
import { readText } from '../files/read';

export async function readSecrets(file: string): Promise<Record<string, string>> {
  const text = await readText(file);
  const secrets = dotenv.parse(text);
  if (Object.keys(secrets).length > 0 || !/^\s*[^\s#]/m.test(text)) return secrets;
  throw new PosternError('invalid_file', `${file} is not a dotenv file. Write one NAME=value on each line.`);
}
