import type { StoredLogin } from '@postern/store';
import type { Display } from '../show/display';
import type { Safe } from '../show/shown';
import type { LoginSummary } from './options';

export function statusOf({ token }: StoredLogin): LoginSummary['status'] {
  if (token?.refresh) return 'lasting';
  return token && Date.now() < token.renewAt ? 'temporary' : 'ended';
}

export function summaryOf(login: StoredLogin, show: Display): Safe<LoginSummary> {
  const { user, origins, scope } = login;
  return { ...show.labels({ user, origins, scope }), status: statusOf(login) };
}
