import { type Destination, Spool } from './output';
import type { Reporter } from './reporter';

/** `{"run": …}` on one line: the run object of the tools, with every request and test. */
export function jsonReporter(destination: Destination): Reporter {
  const requests = new Spool();
  let separator = '';
  return {
    add({ entry }) {
      requests.append(separator + JSON.stringify(entry));
      separator = ',';
    },
    end: ({ report }) =>
      destination(requests.between(`{"run":${JSON.stringify(report).slice(0, -1)},"requests":[`, ']}}\n')),
  };
}
