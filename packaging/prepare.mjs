// npm runs this when it installs the repository from a git URL, and then packs the bundled CLI that it leaves.
import { execSync } from 'node:child_process';

// pnpm runs it too, after every install, where there is nothing to prepare.
if (!process.env.npm_execpath?.includes('pnpm')) {
  // npm hands its own flags down, and with --global the pnpm that npx fetches would be put in the wrong place.
  const env = { ...process.env, CI: 'true', npm_config_global: 'false', TURBO_TELEMETRY_DISABLED: '1' };
  execSync('npm run --silent setup', { env, stdio: ['ignore', process.stderr, process.stderr] });
}
