import { openArticle } from './article.js';

openArticle('accessibility', 'play');
