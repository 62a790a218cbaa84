import { type CallContext, type Progress, ToolError } from '../backend/call';
import { callerOf } from './caller';

/** What a call needs from the SDK that received it. */
export interface Channel extends Pick<CallContext, 'signal' | 'closing' | 'auth'> {
  progressToken?: string | number;
  notify(notification: {
    method: 'notifications/progress';
    params: Pick<Progress, keyof Progress> & { progressToken: string | number };
  }): Promise<void>;
  /** As the client declared it. */
  elicitation?: { form?: object; url?: object };
  /** Whether the person agrees. */
  ask(question: string): Promise<boolean>;
}

export function createContext(channel: Channel): CallContext {
  const { signal, closing, auth, progressToken, notify, elicitation, ask } = channel;
  let reported = -1;
  return {
    signal,
    closing,
    caller: callerOf(auth),
    auth,
    progress(update) {
      if (progressToken === undefined || signal.aborted) return;
      // MCP demands that the number rise with every notification.
      reported = update.progress > reported ? update.progress : reported + 0.001;
      const params = { ...update, progress: reported, progressToken };
      // A client that has gone away is noticed through the signal.
      notify({ method: 'notifications/progress', params }).catch(() => {});
    },
    async confirm(question, advice = '') {
      // A capability that names no mode means forms.
      if (!elicitation || (elicitation.url && !elicitation.form)) {
        const refusal = "This call needs a person's confirmation, and this client cannot ask for it (MCP elicitation).";
        throw new ToolError('confirmation_unavailable', `${refusal} ${advice}`.trim());
      }
      if (!(await ask(question))) {
        throw new ToolError('confirmation_declined', 'The person did not confirm this call, so nothing was done.');
      }
    },
  };
}
