import { type Destination, Spool } from './output';
import type { Reporter, RunEnd } from './reporter';

/**
 * `{"run": …}` on one line: the run object of the tools, with every request and test. With `head`, the object that it
 * gives and the requests, without the wrapper.
 */
export function jsonReporter(destination: Destination, head?: (report: RunEnd['report']) => object): Reporter {
  const requests = new Spool();
  const [open, close] = head ? ['', ''] : ['{"run":', '}'];
  let separator = '';
  return {
    add({ entry }) {
      requests.append(separator + JSON.stringify(entry));
      separator = ',';
    },
    end({ report }) {
      const fields = JSON.stringify(head?.(report) ?? report).slice(0, -1);
      return destination(requests.between(`${open}${fields},"requests":[`, `]}${close}\n`));
    },
  };
}
