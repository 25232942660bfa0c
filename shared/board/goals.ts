import { bitCount, lowestIn } from '../core/bits';
import type { Outcome } from '../core/players';
import { maskOf, type Goal, type Mask, sitesOf } from './compiled';
import { remedyOf, RulesFault } from './fault';
import { advanceOf, neighboursOf, rayOf } from './geometry';
import { everySite, farEdge, forwardOf, linksTowards, someSites, type Setting } from './names';
import type { EndData } from './schema';

// Each kind of end: what it is compiled to, and when it is met.

type OfKind<K> = Extract<EndData, { kind: K }>;

function eachAlone(mask: Mask): Mask[] {
  return sitesOf(mask).map((site) => 1 << site);
}

function rowsOf({ length, directions }: OfKind<'row'>, setting: Setting): Mask[] {
  if (length === 1) return eachAlone(everySite(setting.geometry));
  const lines = linksTowards(setting, directions ?? ['any']).map((link) => [
    link.from,
    ...rayOf(link),
  ]);
  const rows = lines.filter((line) => line.length >= length);
  if (rows.length > 0) return rows.map((line) => maskOf(line.slice(0, length)));
  const longest = Math.max(...lines.map((line) => line.length));
  throw new RulesFault(
    [...setting.path, 'length'],
    `A row of ${length} does not fit on the board${directions ? ' in these directions' : ''}.`,
    `Ask for ${longest} or fewer, or make the board larger.`,
    remedyOf(`Ask for ${longest}`, [...setting.path, 'length'], longest),
  );
}

function namedGroups({ groups }: OfKind<'group'>, setting: Setting): Mask[] {
  if (typeof groups !== 'string')
    return groups.map((names, index) => someSites(setting, names, 'groups', index));
  const found = setting.geometry.groups[groups];
  if (found.length > 0) return found.map(maskOf);
  const cure = 'Draw the lines that make some, or choose each group yourself.';
  throw new RulesFault([...setting.path, 'groups'], `The board has no ${groups}.`, cure);
}

/** The groups that complete an end, each once. */
export function groupsOf(end: OfKind<'row' | 'group'>, setting: Setting): Mask[] {
  return Array.from(new Set(end.kind === 'row' ? rowsOf(end, setting) : namedGroups(end, setting)));
}

export function goalOf(
  end: Exclude<EndData, { kind: 'stuck' }>,
  about: { end: number; result: Outcome },
  setting: Setting,
): Goal {
  const { data, geometry, side } = setting;
  switch (end.kind) {
    case 'row':
    case 'group':
      return { ...about, kind: 'groups', groups: groupsOf(end, setting) };
    case 'reach': {
      const sites = end.sites ? someSites(setting, end.sites, 'sites') : farEdge(setting);
      return { ...about, kind: 'groups', groups: eachAlone(sites) };
    }
    case 'join': {
      const from = someSites(setting, end.from, 'from');
      const to = someSites(setting, end.to, 'to');
      const neighbours = geometry.sites.map((_, site) => maskOf(neighboursOf(geometry, site)));
      return { ...about, kind: 'join', from, to, neighbours };
    }
    case 'past': {
      const advances = geometry.sites.map((site) => advanceOf(site, forwardOf(data, side)));
      const ahead = advances.map((here) =>
        maskOf(advances.flatMap((there, site) => (there > here ? [site] : []))),
      );
      return { ...about, kind: 'past', ahead };
    }
    case 'out':
      return { ...about, kind: 'out', left: end.left };
  }
}

/** The pieces that a chain of neighbours leads to from some sites. */
function joinedTo(from: Mask, pieces: Mask, neighbours: Mask[]): Mask {
  let joined = from & pieces;
  let waiting = joined;
  while (waiting !== 0) {
    const fresh = neighbours[lowestIn(0, waiting)] & pieces & ~joined;
    joined |= fresh;
    waiting = (waiting & (waiting - 1)) | fresh;
  }
  return joined;
}

export function isMet(goal: Goal, own: Mask, enemy: Mask, hand: number): boolean {
  switch (goal.kind) {
    case 'groups':
      for (const group of goal.groups) if ((group & ~own) === 0) return true;
      return false;
    case 'join':
      return (joinedTo(goal.from, own, goal.neighbours) & goal.to) !== 0;
    case 'past':
      for (let rest = own; rest !== 0; rest &= rest - 1)
        if ((goal.ahead[lowestIn(0, rest)] & enemy) === 0) return true;
      return false;
    case 'out':
      return bitCount(own) + hand <= goal.left;
  }
}
