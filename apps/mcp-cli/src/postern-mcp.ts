#!/usr/bin/env node
import { main } from './cli/main';

await main(['mcp', 'serve', ...process.argv.slice(2)]);
