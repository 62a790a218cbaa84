import { RANGES } from '@postern/engine/options';
import { type Command, Option } from 'commander';
import { addGroup } from '../../cli/options';
import { integer } from '../../cli/parsers';

/** Adds the flags that are there for newman's sake. */
export function addNewmanFlags(command: Command): void {
  addGroup(command, 'From one run to the next (real values, in files that only you can read):', [
    new Option('--export-environment <path>', 'write the environment as the run leaves it'),
    new Option('--export-globals <path>', 'write the globals'),
    new Option('--export-collection <path>', 'write the Postman collection, with its variables'),
    new Option('--export-cookie-jar <path>', 'write the cookies'),
    new Option('--cookie-jar <file>', 'start with these cookies'),
  ]);
  addGroup(command, 'The terminal:', [
    new Option('--silent', 'print nothing; reports are still written'),
    new Option('--color <when>', 'use colours (default: auto)').choices(['auto', 'on', 'off']),
    new Option('--disable-unicode', 'draw marks and bars in ASCII'),
    new Option('--reporter-cli-silent', 'the same as --silent'),
    new Option('--reporter-cli-no-banner', 'leave out the title'),
    new Option('--reporter-cli-no-console', 'leave out what scripts log'),
    new Option('--reporter-cli-no-assertions', 'leave out the line for each test'),
    new Option('--reporter-cli-no-success-assertions', 'leave out those of tests that pass'),
    new Option('--reporter-cli-no-failures', 'leave out the list of failures at the end'),
    new Option('--reporter-cli-no-summary', 'leave out the totals'),
    new Option('--reporter-cli-show-timestamps', 'show when each request ended'),
  ]);
  addGroup(command, "More of newman's flags:", [
    new Option('-x, --suppress-exit-code', 'exit with 0 although the run fails'),
    new Option('--timeout <ms>', 'the whole run; 0 is none (default: 0)').argParser(
      integer(RANGES.timeout.min, RANGES.timeout.max),
    ),
    new Option('--bail-on-error', 'stop at an error, but not at a failed test; also written --bail folder'),
    new Option('--insecure-file-read', 'let uploads and require read any file'),
    new Option('--no-insecure-file-read', 'keep them inside the working folder (the default)'),
    new Option('--postman-api-key <key>', "fetch a collection or environment from Postman's API, by UID or URL"),
    new Option('--postman-api-url <url>', 'that API (default: https://api.postman.com)'),
    new Option('--reporter-json-export <path>', "where the report of -r json goes, in newman's shape"),
    new Option('--reporter-htmlextra-export <path>', 'where the HTML report of -r htmlextra goes'),
    new Option('--reporter-junitfull-export <path>', 'where the JUnit report of -r junitfull goes'),
    new Option('--reporter-export <path>', 'where each report of -r goes that has no path of its own'),
  ]);
}
