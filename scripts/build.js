import { buildSite } from './lib/site.js';

buildSite();
