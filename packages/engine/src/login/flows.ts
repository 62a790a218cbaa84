import { setTimeout as sleep } from 'node:timers/promises';
import * as oauth from 'oauth4webapi';
import { type FlowOptions, failed, type OAuthClient, timedOut } from './client';
import { requireUrl } from './endpoints';
import type { Redirect } from './redirect';

/** The authorization code flow, with PKCE. */
export async function browserFlow(app: OAuthClient, redirect: Redirect, flow: FlowOptions) {
  const { metadata, client, options } = app;
  const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
  const url = new URL(requireUrl(metadata.authorization_endpoint, 'authorization URL'));
  for (const [name, value] of flow.authorizationParameters) url.searchParams.append(name, value);
  const own = {
    response_type: 'code',
    client_id: client.client_id,
    redirect_uri: redirect.uri,
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  };
  for (const [name, value] of Object.entries(own)) url.searchParams.set(name, value);
  // OpenID Connect (Core, 11) grants a refresh token only after consent.
  const isOffline = ['openid', 'offline_access'].every((scope) =>
    flow.authorizationParameters.get('scope')?.split(' ').includes(scope),
  );
  if (isOffline && !url.searchParams.has('prompt')) url.searchParams.set('prompt', 'consent');
  await flow.prompt({ url: url.href, redirectUri: redirect.uri });

  const answer = await Promise.race([redirect.answer, sleep(flow.seconds * 1000, undefined, { ref: false })]);
  if (!answer) throw timedOut(flow.seconds);
  if (answer.get('state') !== state) {
    throw failed('The browser came back with the wrong state, so its answer is not for this sign-in. Try again.');
  }
  if (!app.server.issuer) answer.delete('iss');
  const code = oauth.validateAuthResponse(metadata, client, answer, state);
  const response = await app.authenticated((authenticate) =>
    oauth.authorizationCodeGrantRequest(metadata, client, authenticate, code, redirect.uri, verifier, {
      ...options,
      ...flow.tokenOptions,
    }),
  );
  return oauth.processAuthorizationCodeResponse(metadata, client, response);
}

/** The device authorization flow (RFC 8628). */
export async function deviceFlow(app: OAuthClient, endpoint: string, flow: FlowOptions) {
  const { client, options } = app;
  const metadata = { ...app.metadata, device_authorization_endpoint: endpoint };
  const started = await app.authenticated((authenticate) =>
    oauth.deviceAuthorizationRequest(metadata, client, authenticate, flow.authorizationParameters, options),
  );
  const device = await oauth.processDeviceAuthorizationResponse(metadata, client, started);
  const url = requireUrl(device.verification_uri_complete ?? device.verification_uri, 'URL to open');
  await flow.prompt({ url, code: device.user_code });

  const seconds = Math.min(flow.seconds, device.expires_in);
  const deadline = Date.now() + seconds * 1000;
  for (let interval = device.interval ?? 5; ; ) {
    const left = deadline - Date.now();
    await sleep(Math.max(0, Math.min(interval * 1000, left)));
    if (interval * 1000 >= left) throw timedOut(seconds);
    const response = await app.authenticated((authenticate) =>
      oauth.deviceCodeGrantRequest(metadata, client, authenticate, device.device_code, {
        ...options,
        ...flow.tokenOptions,
      }),
    );
    try {
      return await oauth.processDeviceCodeResponse(metadata, client, response);
    } catch (error) {
      const reason = error instanceof oauth.ResponseBodyError && error.error;
      if (reason === 'slow_down') interval += 5;
      else if (reason !== 'authorization_pending') throw error;
    }
  }
}
