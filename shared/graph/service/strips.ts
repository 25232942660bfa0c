// The lines that a strip can be asked for by name, or by their moves.
import { badInput, quote, unlessRefused } from '../../core/errors';
import { abridge, formatList } from '../../core/text';
import type { Figure } from '../../document/figure';
import type { Look } from '../../document/look';
import type { PathwayKind } from '../analysis/pathways';
import { positionOf } from '../analysis/subgame';
import { refOf, type PositionRef } from '../drawing/drawing';
import type { NotedPosition } from '../drawing/painter';
import { solvedAlong } from '../drawing/solved-position';
import { stripFigure, stripRange } from '../figures/strip';
import { stepsAlong } from '../way';
import { PATHWAY_NAMES } from '../words/pathways';
import { lineAsPlayed, type PassedStep } from './following';
import { lineOf } from './lines';
import type { WalkedLine } from '../schemas';
import type { OpenGame } from './open';
import { find, inspect } from './positions';

/** So many of a position's moves are named in a refusal. */
const MAX_NAMED = 12;

export type StripLine =
  | { kind: 'pathway'; name: PathwayKind }
  /** The way from the start to a position: one of the `kept` lines, if it leads there. */
  | { kind: 'way'; to: string; kept?: WalkedLine[] }
  /** Moves from the start, each by its name or by the position that it leads to. */
  | { kind: 'moves'; moves: string[] }
  | { kind: 'saved'; name: string; line: WalkedLine };

interface NamedLine {
  name: string;
  steps: PassedStep[];
}

function withParts(line: readonly PositionRef[], parts: string[][] = []): PassedStep[] {
  return line.map((at, step) => ({ ...refOf(at), parts: parts.at(step) }));
}

function playedFromStart({ solution, overview }: OpenGame, typed: string[]): PassedStep[] {
  const passed: PassedStep[] = [];
  let at = refOf(overview.start);
  for (const [index, text] of typed.entries()) {
    const { moves, solved, asPlayed } = inspect(solution, at, undefined, passed);
    // One move may stand for several acts, each with its own name and its own gesture.
    const acts = moves.flatMap((move) =>
      (move.ways ?? [move]).flatMap(({ label, labels, action, gestures }) => [
        ...(labels ?? []).map((name, each) => ({
          to: move.to,
          name,
          action,
          parts: gestures.at(each),
        })),
        { to: move.to, name: label, action, parts: gestures.at(0) },
      ]),
    );
    const wanted = text.trim();
    const target = unlessRefused(() => solution.game.parse(wanted).position);
    const act =
      acts.find(({ name }) => name === wanted) ??
      acts.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ??
      acts.find(({ to }) => positionOf(solution, to.position) === target) ??
      acts.find(({ action }) => action === wanted);
    if (!act) {
      const names = [...new Set(acts.map(({ name }) => quote(name)))].sort();
      const listed = names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), 'others'] : names;
      const choice =
        names.length > 0 ? `It has ${formatList(listed, 'and')}.` : 'The game is over there.';
      throw badInput(
        `Move ${index + 1}, ${quote(text)}, is no move from ${(asPlayed ?? solved).named}. ${choice}`,
      );
    }
    passed.push({ ...at, parts: act.parts });
    at = refOf(act.to);
  }
  return [...passed, at];
}

function namedLine(open: OpenGame, wanted: StripLine): NamedLine {
  const { solution } = open;
  switch (wanted.kind) {
    case 'moves':
      return { name: 'a line of play', steps: playedFromStart(open, wanted.moves) };
    case 'pathway': {
      const { pathway } = lineOf(solution, { kind: wanted.name }, 0);
      if (!pathway) throw badInput('This game has no such line, since no play ever ends.');
      return { name: PATHWAY_NAMES[wanted.name], steps: withParts(pathway.positions) };
    }
    case 'way': {
      const found = find(solution, wanted.to, undefined, { kept: wanted.kept });
      if ('unreached' in found) throw badInput(found.reason);
      return {
        name: `the way to ${abridge(wanted.to, 40)}`,
        steps: stepsAlong(found),
      };
    }
    case 'saved': {
      const { positions, side, parts } = wanted.line;
      const line = solvedAlong(
        solution,
        positions.map((text) => positionOf(solution, text)),
        side,
      );
      // With symmetry, the first text says how the board is turned.
      const [first, ...rest] = withParts(line, parts);
      return { name: wanted.name, steps: [{ ...first, position: positions[0] }, ...rest] };
    }
  }
}

export function stripOf(
  open: OpenGame,
  wanted: StripLine,
  look: Look,
  noted: readonly NotedPosition[] = [],
): Figure {
  const { name, steps: line } = namedLine(open, wanted);
  const moves = line.length - 1;
  const [, last] = stripRange(moves, look);
  const steps = lineAsPlayed(open.solution, line.slice(0, last + 1));
  return stripFigure({ name, steps, moves, subject: open.overview, noted }, look);
}
