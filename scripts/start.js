import { buildSite } from './lib/site.js';

buildSite();
await import('../package/serve.js');
