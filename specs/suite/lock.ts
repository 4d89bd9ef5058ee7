export type { Baselines, CoverageScope, Lock, LockedCoverage, Share } from '../formats/suite.ts';
