import { z } from 'zod';
import { defineGame, type Estimate, type GameDefinition } from '../../graph/model/definition';
import { startingFrom, type Game } from '../../graph/model/game';
import type { MoveGraph } from '../../graph/model/move-graph';
import { READ_RULE, optionsInWords, ownOptionsShape } from '../../graph/model/own-options';
import { textOption } from '../../core/options';
import { pluralise } from '../../core/text';
import type { Progress } from '../../core/progress';
import { algebraFor } from '../../values/algebra/algebra';
import { endingWords, misere, misereOption } from '../impartial/numbers';
import { startWords } from '../partizan';
import { PREFERENCES } from '../sums/product';
import { gameWithAnotherMove } from './another-move';
import { graphGame } from './game';
import { countOwnMoves, ownPartizanGame } from './partizan';
import { TEMPLATES } from './templates';

function hiddenOption(label: string, text: string): z.ZodDefault<z.ZodString> {
  return textOption({ label, help: label, hidden: true }, text);
}

interface Rules {
  misere: boolean;
}

function gameOf(graph: MoveGraph, rules: Rules, progress: Progress): Game {
  if (graph.partizan) return ownPartizanGame(graph, rules.misere, algebraFor(progress));
  if (graph.anotherMove) return gameWithAnotherMove(graph, rules.misere);
  return graphGame(graph, rules.misere);
}

/**
 * The two kinds of a user's own game. Running rules and reading files is not done here, so they can
 * be solved only when given the `graph` that comes of that.
 */
export function ownGames(graph?: MoveGraph): GameDefinition[] {
  function loadedGraph(): MoveGraph {
    if (!graph) throw new Error('The game has not been loaded.');
    return graph;
  }

  const declared = graph?.options ?? {};
  const answers = { [READ_RULE]: hiddenOption('Answers', '') };
  const common = {
    optional: [READ_RULE],
    reading: graph?.partizan
      ? 'A position begins with the player to move: L for Left, and R for Right.'
      : 'A position is seen by the player to move.',
    preferences: PREFERENCES.filter(({ name }) => name === 'fewest'),
    called: (rules: Rules): string => `${graph?.title ?? ''}${rules.misere ? ', misère' : ''}`,
    estimate: (): Estimate => ({
      positions: loadedGraph().keys.length * ((graph?.partizan ?? graph?.anotherMove) ? 2 : 1),
      moves: countOwnMoves(loadedGraph()) * (graph?.anotherMove ? 2 : 1),
      stores: 'moves',
    }),
    build: (rules: Rules, from: string | undefined, progress: Progress): Game =>
      startingFrom(gameOf(loadedGraph(), rules, progress), from),
  };
  function describeEndings(rules: Rules, source: string): string {
    if (graph?.leads) return `The ${rules.misere ? 'lower' : 'higher'} score wins.`;
    if (!graph?.endings.size && !graph?.hasUnseenEndings) return endingWords(rules);
    const reversed = rules.misere ? ', and misère reverses that' : '';
    return `Where there is no move, ${source} who has won${reversed}.`;
  }

  return [
    defineGame({
      ...common,
      name: 'script',
      title: 'Your own rules',
      about: 'A start and its moves, in a few lines of JavaScript.',
      options: z.object({
        ...ownOptionsShape(declared),
        source: hiddenOption('Rules', TEMPLATES[0].rules.source),
        ...answers,
        misere: misereOption(graph?.misere === true),
      }),
      presets: TEMPLATES,
      describe(rules) {
        const description = graph?.description ? [graph.description] : [];
        if (!graph?.partizan)
          return [
            ...description,
            ...optionsInWords(declared, rules),
            `Two players take turns${graph?.anotherMove ? ', but some moves give another move' : ''}.`,
            describeEndings(rules, 'the rules say'),
          ];
        const others = Object.entries(declared).filter(([name]) => name !== 'first');
        const first = graph.partizan.first === 0 ? 'left' : 'right';
        return [
          ...description,
          ...optionsInWords(Object.fromEntries(others), rules),
          startWords({ first, misere: rules.misere }),
        ];
      },
    }),
    defineGame({
      ...common,
      name: 'graph',
      title: 'A graph from a file',
      about: 'GraphML, or a list of moves in CSV or TSV.',
      options: z.object({
        name: hiddenOption('File', ''),
        digest: hiddenOption('Digest', ''),
        ...answers,
        misere,
      }),
      presets: [],
      describe: (rules) => [
        `The file has ${pluralise(graph?.keys.length ?? 0, 'position')} and ${pluralise(graph?.moves.values.length ?? 0, 'move')}.`,
        'Two players take turns.',
        describeEndings(rules, 'the file says'),
      ],
    }),
  ];
}
