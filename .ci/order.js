import Sequencer from '@jest/test-sequencer';

/** Starts the files that use containers first, so that no worker waits at the end for another's slow file. */
export default class SlowFirst extends Sequencer {
  sort(tests) {
    const isQuick = ({ path }) => Number(!path.includes('.e2e.'));
    return super.sort(tests).toSorted((a, b) => isQuick(a) - isQuick(b));
  }
}
