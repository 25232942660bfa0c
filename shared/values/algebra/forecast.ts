import { MIN_JUDGED_WORK, workOf, type Usage } from './growth';
import { followersOf, type Value } from './value';

/** The followers of a value that are not compact, by their ids. */
function spelledOutFollowers(value: Value): Map<number, Value> {
  const followers = [...followersOf(value)].filter(({ compact }) => !compact);
  return new Map(followers.map((follower) => [follower.id, follower]));
}

/**
 * Adding two values adds every follower of one to every follower of the other. This counts the pairs
 * whose sum is not known yet. It leaves out compact followers, so the count is never too high.
 */
function additionsLeft(a: Value, b: Value): number {
  const first = spelledOutFollowers(a);
  const second = spelledOutFollowers(b);
  const isPair = (x: number, y: number): boolean => first.has(x) && second.has(y);

  // Two followers that the values share make one pair, whichever way round they come.
  const shared = [...first.keys()].filter((id) => second.has(id)).length;
  let left = first.size * second.size - (shared * (shared - 1)) / 2;
  for (const [newer, { known }] of new Map([...first, ...second])) {
    for (const older of known.sums?.keys() ?? [])
      if (isPair(newer, older) || isPair(older, newer)) left--;
  }
  return left;
}

/** Foresees what one addition of two large values will use, from what it has used so far. */
export class AdditionForecast {
  /** The work of this addition at which the next forecast is due. */
  private due = MIN_JUDGED_WORK;

  constructor(
    private readonly a: Value,
    private readonly b: Value,
    private readonly atStart: Usage,
  ) {}

  /** The algebra's usage when the addition ends, or null if no forecast is due. */
  atEnd(now: Usage): Usage | null {
    const { atStart } = this;
    const spent = workOf(now) - workOf(atStart);
    if (spent < this.due) return null;
    // Counting the pairs takes time too, so it is done ever more rarely.
    this.due = 2 * spent;

    const left = additionsLeft(this.a, this.b);
    const leftForEachDone = left / (now.additions - atStart.additions);
    const projected = (measure: keyof Usage): number =>
      now[measure] + leftForEachDone * (now[measure] - atStart[measure]);
    return {
      steps: projected('steps'),
      values: projected('values'),
      additions: now.additions + left,
    };
  }
}
