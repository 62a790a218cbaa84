import type { Execution } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import type { Outcome } from '../../reporters/reporter';
import { shownBody } from '../../results/body';
import { cutText } from '../../results/cut';
import { explanation } from '../../results/explanation';
import { HeaderAllowance } from '../../results/headers';
import { NO_CAPS, requestEntry, scriptPlace } from '../../results/requests';

/** How much of a body a report shows. */
const BODY_ROOM = 8192;

/** The one step from an execution to what the reporters may show. */
export function toOutcome(execution: Execution, redactor: Redactor, verbose = false): Outcome {
  const { response, passed } = execution;
  // First, because a body can teach the redactor a secret that the rest repeats.
  const details = verbose || !passed ? detailsOf(execution, redactor) : undefined;
  return {
    entry: requestEntry(execution, redactor, NO_CAPS),
    received: response && {
      statusText: redactor.text(response.statusText),
      bytes: response.body.length,
      readMs: response.durationMs - response.waitMs,
    },
    warnings: execution.warnings.map((warning) => redactor.label(warning)),
    console: execution.console.map(({ text }) => redactor.text(text)),
    details,
  };
}

function detailsOf(execution: Execution, redactor: Redactor): Outcome['details'] {
  const { response, error } = execution;
  const body = shownBody(response, redactor);
  return {
    response: response && {
      headers: new HeaderAllowance().take(response.headers, redactor).headers,
      // Copied, because a slice of a string keeps the whole of it alive.
      body: body.length > BODY_ROOM ? structuredClone(`${cutText(body, BODY_ROOM)}…`) : body,
    },
    ...explanation(execution, redactor, 2 * BODY_ROOM),
    script: error?.location && scriptPlace(error.location, redactor, NO_CAPS),
  };
}
