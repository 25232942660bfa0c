import { maskOf, sitesOf, type Mask, type Pattern } from './compiled';
import { RulesFault } from './fault';
import { neighboursOf, rayOf, type Link } from './geometry';
import { everySite, farEdge, linksTowards, someSites, type Setting } from './names';
import type { MoveData } from './schema';

// Each kind of move, spelled out between all the sites where it may be made.

type OfKind<K> = Extract<MoveData, { kind: K }>;

/** A pattern before the move's conditions are added. Its piece needs a free site, unless it takes what is there. */
interface Route {
  from?: number;
  to?: number;
  taken?: number;
  /** The sites that it passes through. */
  free?: number[];
  own?: Mask;
  enemy?: Mask;
  occupied?: Mask;
}

/** A piece that enters by one of these links passes along it, and stops before the first piece in its way. */
function dropRoutes(sites: number[], links: Link[]): Route[] {
  const entries = links.filter((link) => !links.some(({ onward }) => onward === link));
  const lone = sites.filter((site) => !links.some(({ from, to }) => from === site || to === site));
  const paths = [
    ...entries.map((link) => [link.from, ...rayOf(link)]),
    ...lone.map((site) => [site]),
  ];
  return paths.flatMap((path) =>
    path.map((to, index) => ({
      to,
      free: path.slice(0, index),
      occupied: maskOf(path.slice(index + 1, index + 2)),
    })),
  );
}

function slideRoutes({ captures, allTheWay }: OfKind<'slide'>, link: Link): Route[] {
  const ray = rayOf(link);
  return ray.flatMap((to, index) => {
    const route = { from: link.from, to, free: ray.slice(0, index) };
    const stopper = allTheWay ? maskOf(ray.slice(index + 1, index + 2)) : 0;
    const quiet = { ...route, occupied: stopper };
    return captures ? [quiet, { ...route, taken: to }] : [quiet];
  });
}

function jumpRoutes({ over, captures }: OfKind<'jump'>, link: Link): Route[] {
  const ray = rayOf(link);
  if (ray.length < 2) return [];
  const route = { from: link.from, to: ray[1] };
  const overEnemy = { ...route, enemy: 1 << link.to, taken: captures ? link.to : undefined };
  const overFriend = { ...route, own: 1 << link.to };
  return { enemy: [overEnemy], friend: [overFriend], any: [overEnemy, overFriend] }[over];
}

function routesOf(move: MoveData, setting: Setting): Route[] {
  const sites = sitesOf(everySite(setting.geometry));
  if (move.kind === 'place') return sites.map((to) => ({ to }));
  if (move.kind === 'fly')
    return sites.flatMap((from) => sites.filter((to) => to !== from).map((to) => ({ from, to })));
  if (move.kind === 'off')
    return (move.from ? sites : sitesOf(farEdge(setting))).map((from) => ({ from }));
  if (move.kind === 'drop')
    return dropRoutes(sites, linksTowards(setting, move.directions ?? ['down']));
  return linksTowards(setting, move.directions).flatMap((link): Route[] => {
    const { from, to } = link;
    if (move.kind === 'slide') return slideRoutes(move, link);
    if (move.kind === 'jump') return jumpRoutes(move, link);
    return [{ from, to, taken: move.kind === 'capture' ? to : undefined }];
  });
}

function patternOf(move: MoveData, route: Route, { geometry }: Setting): Pattern {
  const { from = -1, to = -1, taken = -1, free = [], own = 0, enemy = 0, occupied = 0 } = route;
  const bit = (site: number): Mask => (site < 0 ? 0 : 1 << site);
  const mustBeFree = maskOf(free) | (to === taken ? 0 : bit(to));
  const around = maskOf(neighboursOf(geometry, from < 0 ? to : from));
  const friends = (kin: string | undefined): Mask => (kin && kin !== 'enemy' ? around : 0);
  const enemies = (kin: string | undefined): Mask => (kin && kin !== 'friend' ? around : 0);
  return {
    kind: move.kind,
    from,
    to,
    taken,
    own: own | bit(from),
    enemy: enemy | bit(taken),
    occupied,
    notOwn: mustBeFree | friends(move.notBeside),
    notEnemy: mustBeFree | enemies(move.notBeside),
    someOwn: friends(move.beside),
    someEnemy: enemies(move.beside),
    afterPlacing: 'afterPlacing' in move && move.afterPlacing === true,
  };
}

/** Whether some arrangement of pieces could allow it. */
function isPossible(move: MoveData, pattern: Pattern): boolean {
  const { own, enemy, notOwn, notEnemy, someOwn, someEnemy } = pattern;
  if ((own & notOwn) !== 0 || (enemy & notEnemy) !== 0) return false;
  return !move.beside || ((someOwn & ~notOwn) | (someEnemy & ~notEnemy)) !== 0;
}

export function patternsOf(move: MoveData, setting: Setting): Pattern[] {
  const allowed = (names: string[] | undefined, key: string): Mask =>
    names ? someSites(setting, names, key) : -1;
  const origins = allowed('from' in move ? move.from : undefined, 'from');
  const targets = allowed('to' in move ? move.to : undefined, 'to');
  const isAmong = (site: number | undefined, mask: Mask): boolean =>
    site === undefined || ((mask >>> site) & 1) === 1;
  const patterns = routesOf(move, setting)
    .filter(({ from, to }) => isAmong(from, origins) && isAmong(to, targets))
    .map((route) => patternOf(move, route, setting))
    .filter((pattern) => isPossible(move, pattern));
  if (patterns.length > 0) return patterns;
  throw new RulesFault(
    setting.path,
    'There is nowhere on this board where this move could be made.',
    'Allow it more directions, remove one of its conditions, or make the board larger.',
  );
}

/** Whether it puts a piece on a free site, and asks nothing else. */
export function isPlainPlacement(pattern: Pattern): boolean {
  const { from, to, own, enemy, occupied, notOwn, notEnemy, someOwn, someEnemy } = pattern;
  const asksForPieces = (own | enemy | occupied | someOwn | someEnemy) !== 0;
  return from < 0 && !asksForPieces && (notOwn | notEnemy) === 1 << to;
}

export function allows(pattern: Pattern, own: Mask, enemy: Mask): boolean {
  if (((own & pattern.notOwn) | (enemy & pattern.notEnemy)) !== 0) return false;
  const missing = (pattern.own & ~own) | (pattern.enemy & ~enemy);
  if ((missing | (pattern.occupied & ~(own | enemy))) !== 0) return false;
  const { someOwn, someEnemy } = pattern;
  return (someOwn | someEnemy) === 0 || ((own & someOwn) | (enemy & someEnemy)) !== 0;
}
