import { parseArgs } from 'node:util';
import { buildSite } from './lib/site.js';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
buildSite({ isQuick: quick });
