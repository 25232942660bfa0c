import { otherSide, type Side } from '../../../core/players';
import { pluralise } from '../../../core/text';
import { nodeWidth } from '../../../figure/metrics';
import { isBoard } from '../../../figure/node-picture';
import { qualityOf, type Quality } from '../../analysis/ranking';
import type { TrapWithMover } from '../../analysis/set-up';
import type { Trap } from '../../analysis/traps';
import { sideAfter } from '../../model/game';
import { resultOfMove, type Solution } from '../../solver/solve';
import {
  placeTrap,
  TRAP_ROOM,
  type Station,
  type StoryParts,
  type TrapStory,
  type TrapView,
} from './place';
import { edgesFrom, markLastMove, picturedNodeAt } from '../../drawing/solved-position';
import { fillNodes } from '../../drawing/content';
import type { WantedContent } from '../../schemas';
import { moveVerdict } from '../../words/verdict';
import type { ViewNode } from '../../drawing/drawing';

/** A longer position is written in its short form. */
const LONGEST_TEXT = 16;
/** Up to this many choices are all drawn. Of more, a sample is. */
const MAX_CHOICES = 7;
const SAMPLED_CHOICES = 4;
/** In moves, of the set-up and of the punishment. */
const MAX_LINE = 200;

const CHOICE_NAMES: Record<Quality, string> = {
  best: 'escape',
  weaker: 'escape',
  slip: 'slip',
  trap: 'trap move',
};

interface StoryPosition extends Station {
  position: number;
}

type Story = StoryParts<StoryPosition>;

/** Trap moves and then escapes, with some of each where not all fit. */
function choicesToDraw(
  { trapMoves, escapes }: Trap,
  decision: ViewNode,
  partizan: boolean,
): number[] {
  const room = Math.max(2, Math.floor(TRAP_ROOM.width / (nodeWidth([decision]) + 70)));
  const allFit = trapMoves.length + escapes.length <= (partizan ? room : MAX_CHOICES);
  const most = allFit ? MAX_CHOICES : Math.min(SAMPLED_CHOICES, room);
  const falls = trapMoves.slice(0, Math.max(Math.ceil(most / 2), most - escapes.length));
  return [...falls, ...escapes].slice(0, most);
}

function storyOf(solution: Solution, trap: TrapWithMover): Story {
  const { game } = solution;
  let count = 0;

  function stepAt(position: number, side: Side): StoryPosition {
    const node = picturedNodeAt(solution, `t${count}`, position, side);
    count++;
    const short = game.turns ? node.label : `${node.player} ${node.label}`;
    node.text = node.named.length > LONGEST_TEXT ? short : node.named;
    return { node, position };
  }

  function stepAfter(parent: StoryPosition, position: number): StoryPosition {
    const step = stepAt(position, sideAfter(game, parent.node.side, position));
    const idOf = (to: number): string | undefined => (to === position ? step.node.id : undefined);
    step.edge = edgesFrom(solution, parent.node.id, parent.position, idOf, parent.node.symmetry).at(
      0,
    );
    markLastMove(solution, parent, step);
    return step;
  }

  function stepsAfter(parent: StoryPosition, line: number[]): StoryPosition[] {
    const steps: StoryPosition[] = [];
    for (const position of line) steps.push(stepAfter(steps.at(-1) ?? parent, position));
    return steps;
  }

  const [start = trap.position, ...rest] = trap.setUp.slice(-MAX_LINE - 1);
  const alternating = rest.length % 2 === 0 ? trap.side : otherSide(trap.side);
  const first = stepAt(start, game.turns?.side(start) ?? alternating);
  const approach = [first, ...stepsAfter(first, rest)];
  const decision = approach[approach.length - 1];
  const drawn = choicesToDraw(trap, decision.node, game.turns?.partizan === true);
  const choices = drawn.map((to) => stepAfter(decision, to));
  const punishment = stepsAfter(choices[0], trap.punishment.slice(1, MAX_LINE + 1));
  return { setUp: approach.slice(0, -1), decision, choices, punishment };
}

function judgeChoice(
  solution: Solution,
  from: number,
  { node, position }: StoryPosition,
): TrapStory['judgements'][0] {
  return {
    name: CHOICE_NAMES[qualityOf(solution, from, position)],
    verdict: moveVerdict(resultOfMove(solution, from, position), node),
  };
}

function describeLeftOut(trap: TrapWithMover, { decision, choices }: Story): string | null {
  const notes: string[] = [];
  if (trap.onlyAfterMistake)
    notes.push('There is no set-up: this trap arises only after a mistake.');
  else if (trap.setUp.length === 0)
    notes.push(`No set-up was found that arrives here with ${decision.node.player} to move.`);
  else if (trap.setUp.length - 1 > MAX_LINE)
    notes.push(`Only the last ${MAX_LINE} moves of the set-up are drawn.`);
  const hidden = trap.trapMoves.length + trap.escapes.length - choices.length;
  if (hidden > 0)
    notes.push(`${pluralise(hidden, 'more choice is', 'more choices are')} left out.`);
  if (trap.depth > MAX_LINE) notes.push(`The punishment is cut after ${MAX_LINE} moves.`);
  return notes.join(' ') || null;
}

/**
 * One figure of a trap: the set-up, the decision with its escapes, and the punishment. `name` is
 * what its title calls the position, unless that is a board and is pictured.
 */
export function trapFigure(
  solution: Solution,
  trap: TrapWithMover,
  name: string,
  content: WantedContent = {},
): TrapView {
  const story = storyOf(solution, trap);
  const { setUp, decision, choices, punishment } = story;
  const all = [...setUp, decision, ...choices, ...punishment];
  for (const { edge } of choices) if (edge) edge.forks = true;
  const idsOf = (steps: StoryPosition[]): string[] => steps.map(({ node }) => node.id);
  const drawn = {
    form: 'story' as const,
    seated: true,
    nodes: all.map(({ node }) => node),
    edges: all.flatMap(({ edge }) => edge ?? []),
  };
  fillNodes(drawn, content);
  const { picture, shows } = decision.node;
  const isShown = picture !== undefined && isBoard(picture) && shows !== 'text';
  return placeTrap(
    {
      kind: 'trap',
      ...drawn,
      highlights: ['regions'],
      colouring: 'winner',
      slice: false,
      story: {
        setUp: idsOf(setUp),
        decision: decision.node.id,
        choices: idsOf(choices),
        punishment: idsOf(punishment),
        judgements: choices.map((choice) => judgeChoice(solution, decision.position, choice)),
        setUpMoves: trap.setUp.length - 1,
        depth: trap.depth,
      },
      title: `${isShown ? 'A trap' : `The trap at ${name},`} of depth ${trap.depth}.`,
      note: describeLeftOut(trap, story),
    },
    TRAP_ROOM,
  );
}
