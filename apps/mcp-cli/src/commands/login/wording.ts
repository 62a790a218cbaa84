import type { LoginSummary } from '@postern/engine';
import { oneLine } from '@postern/engine/reporting';

const NOTES = {
  lasting: '',
  temporary: 'until its token expires, as it has no refresh token',
  ended: 'it has ended, so run postern login again',
};

/** Such as `ann at https://api.example.com (read write)`. */
export function loginText({ user, origins, scope, status }: Partial<LoginSummary>): string {
  const notes = [scope, status && NOTES[status]].filter(Boolean).join('; ');
  return oneLine(`${user ? `${user} at ` : ''}${origins?.join(', ')}${notes && ` (${notes})`}`);
}
