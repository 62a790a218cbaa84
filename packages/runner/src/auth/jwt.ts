import { createPrivateKey } from 'node:crypto';
import type { AuthParameters } from '../model/auth';
import { PosternError } from '../model/error';

function jsonObject(text: string | undefined, field: string) {
  try {
    return JSON.parse(text?.trim() || '{}');
  } catch {
    throw new PosternError('invalid_auth', `The ${field} of the JWT auth is not valid JSON. Correct it.`);
  }
}

/** Makes the token of Postman's "JWT Bearer" auth. */
export async function signJwt(parameters: AuthParameters): Promise<string> {
  const { secret = '', privateKey = '' } = parameters;
  const alg = parameters.algorithm || 'HS256';
  const header = { ...jsonObject(parameters.header, 'header'), alg };
  const payload = jsonObject(parameters.payload, 'payload');
  const { SignJWT } = await import('jose/jwt/sign');
  try {
    const key = alg.startsWith('HS')
      ? Buffer.from(secret, parameters.isSecretBase64Encoded === 'true' ? 'base64' : 'utf8')
      : createPrivateKey(privateKey);
    return await new SignJWT(payload).setProtectedHeader(header).sign(key);
  } catch (cause) {
    throw new PosternError(
      'invalid_auth',
      `The JWT cannot be signed with ${alg}. Check the algorithm, and its secret or PEM private key.`,
      { cause },
    );
  }
}
