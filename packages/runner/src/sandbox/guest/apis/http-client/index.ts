// The scripts of `.http` files: JetBrains' `client`, `request` and `response`, and httpyac's assertions.
import type { ScriptApi } from '../../api';
import { timerFunctions } from '../../events';
import { STANDARD_COMPUTED_GLOBALS, STANDARD_GLOBALS } from '../../globals/standard';
import { jsonwebtoken as jwt } from '../../libraries/jwt';
import { assertThat } from './assertions';
import { client, withGlobalHeaders } from './client';
import { crypto } from './crypto';
import { jsonPath, xml, xpath } from './queries';
import { request } from './request';
import { currentResponse } from './response';
import { dynamic, random } from './variables';

const sleep = (ms: number) => new Promise((resolve) => timerFunctions.setTimeout(resolve, ms));

export default {
  globals: { ...STANDARD_GLOBALS, client, request, crypto, jwt, jsonPath, xpath, sleep, assertThat, $random: random },
  computedGlobals: {
    ...STANDARD_COMPUTED_GLOBALS,
    response: currentResponse,
    Window: () => globalThis,
    DOMParser: () => xml().DOMParser,
    $uuid: () => dynamic('$uuid'),
    $timestamp: () => Number(dynamic('$timestamp')),
    $isoTimestamp: () => dynamic('$isoTimestamp'),
    $randomInt: () => Number(dynamic('$randomInt')),
    $env: () => new Proxy({}, { get: (_target, name) => dynamic(`$env.${String(name)}`) }),
  },
  changedRequest: withGlobalHeaders,
} satisfies ScriptApi;
