import { type LoginPrompt, login, logout, PosternError } from '@postern/engine';
import { oneLine } from '@postern/engine/reporting';
import type { Command } from 'commander';
import { engineOptions, namesSource, withConfigFile } from '../../cli/engine-options';
import { print } from '../../terminal/output';
import { loginText } from './wording';

export async function signIn(named: string[], command: Command): Promise<void> {
  const { browser, ...options } = engineOptions<{ browser: boolean }>(await withConfigFile(named, command), command);
  if (!namesSource(options)) command.error('error: name a SOURCE to sign in to');
  try {
    const logins = await login({ ...options, onPrompt: (prompt) => ask(prompt, browser) });
    for (const each of logins) await print(`Signed in: ${loginText(each)}\n`);
  } catch (error) {
    if (!(error instanceof PosternError && error.code === 'login_failed')) throw error;
    process.stderr.write(`postern: ${oneLine(error.message)}\n`);
    process.exitCode = 1;
  }
}

export async function signOut(named: string[], command: Command): Promise<void> {
  const logins = await logout(engineOptions(await withConfigFile(named, command), command));
  const lines = logins.map((each) => `Signed out: ${loginText({ ...each, status: undefined })}\n`);
  await print(lines.join('') || 'Nobody was signed in.\n');
}

async function ask({ url, code, redirectUri, origins }: LoginPrompt, opensBrowser: boolean) {
  const lines = [
    code ? `Open this page on any device, and enter the code ${code}:` : 'Open this page to sign in:',
    '',
    `  ${url}`,
    '',
    `The token will be sent only to ${origins.join(', ')}.`,
    ...(redirectUri ? [`Waiting for the browser at ${redirectUri}. If this machine has none, use --device.`] : []),
  ];
  await print(`${lines.map((line) => line.replace(/\S.*/s, (text) => oneLine(text))).join('\n')}\n`);
  if (redirectUri && opensBrowser) void openBrowser(url);
}

/** The URL has been printed, so a failure needs no word. */
async function openBrowser(url: string) {
  const { BROWSER } = process.env;
  const { default: open } = await import('open');
  const child = await open(url, BROWSER ? { app: { name: BROWSER } } : {}).catch(() => undefined);
  child?.on('error', () => {});
}
