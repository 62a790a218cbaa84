import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';

export const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

export async function openPage(executablePath, url) {
  // The issuer's pages ask for a font from elsewhere.
  const args = ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ executablePath, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

/** On the pages of `oidc-provider`. */
export async function signInAs(name, page) {
  await page.locator('[name=login]').fill(name);
  await page.locator('[name=password]').fill('any');
  await page.getByRole('button', { name: 'Sign-in' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
}
