#!/usr/bin/env node
import { main } from './cli/main';

void main(['mcp', 'serve', ...process.argv.slice(2)]);
