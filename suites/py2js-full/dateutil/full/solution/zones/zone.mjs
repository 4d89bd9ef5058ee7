/**
 * A zone is a series of transitions between observances.
 *
 * An observance has a `name`, an `offset` in seconds east and the `saving` by which it is ahead of standard time.
 * A transition happens `at` a Unix time, on a clock with `offsetBefore`, and brings an `observance`.
 */
export class Zone {
  #initial;
  #transitionsAround;

  /** The function lists, in any order, at least the transitions that can affect a given moment. */
  constructor(initialObservance, transitionsAround) {
    this.#initial = initialObservance;
    this.#transitionsAround = transitionsAround;
  }

  observanceAtWall(wall, fold) {
    return this.#transitionAtWall(wall, fold)?.observance ?? this.#initial;
  }

  isAmbiguous(wall) {
    return this.observanceAtWall(wall, 0).offset !== this.observanceAtWall(wall, 1).offset;
  }

  /** Returns the length in seconds of the gap that skips a wall time, or zero if the time exists. */
  gapAt(wall) {
    const transition = this.#transitionAtWall(wall, 0);
    if (!transition) return 0;
    const { at, offsetBefore, observance } = transition;
    return wall.seconds < at + observance.offset ? observance.offset - offsetBefore : 0;
  }

  fromUtc(utc) {
    const transition = this.#latestTransition(utc, ({ at }) => at <= utc.seconds);
    if (!transition) return { observance: this.#initial, fold: 0 };
    const { at, offsetBefore, observance } = transition;
    return { observance, fold: Number(utc.seconds - at < offsetBefore - observance.offset) };
  }

  #transitionAtWall(wall, fold) {
    return this.#latestTransition(wall, ({ at, offsetBefore, observance }) => {
      const offset = fold ? Math.min(offsetBefore, observance.offset) : offsetBefore;
      return at + offset <= wall.seconds;
    });
  }

  #latestTransition(moment, hasHappened) {
    return this.#transitionsAround(moment)
      .filter(hasHappened)
      .sort((left, right) => left.at - right.at)
      .at(-1);
  }
}

export function transitionAtWall(wallSeconds, offsetBefore, observance) {
  return { at: wallSeconds - offsetBefore, offsetBefore, observance };
}

export function fixedZone(name, offset) {
  return new Zone({ name, offset, saving: 0 }, () => []);
}
