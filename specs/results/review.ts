export type { FreshCount, Review } from '../formats/attempt.ts';
