// `plyscope export --format html`: one page to play and explore.
import { badInput, tooLarge, type PlyscopeError } from '../../shared/core/errors';
import { formatList } from '../../shared/core/text';
import type { Game } from '../../shared/graph/model/game';
import { graphService } from '../../shared/graph/service';
import type { OpenGame } from '../../shared/graph/service/open';
import { extentOf, type Oversize } from '../../shared/graph/snapshot/extent';
import { gamePage } from '../../shared/graph/snapshot/page';
import { readPlayer } from './players';
import { warn } from './progress';
import { saveOutput } from './publish';
import { withGame, type GameFlags } from './rules';
import { workIn } from './saved-work';
import { isTree } from './trees';

type PageFlags = GameFlags & {
  answers: boolean;
  depth?: number;
  title?: string;
  author?: string;
  openingWords?: string;
  output: string;
};

function refusalOf({ refusal, deepest }: Oversize, mayUseSymmetry: boolean): PlyscopeError {
  const remedies = [
    ...(deepest > 0 ? [`--depth ${deepest}`] : []),
    ...(mayUseSymmetry ? ['--symmetry'] : []),
    '--from with a later position',
  ];
  return tooLarge(`${refusal} Try ${formatList(remedies, 'or')}.`);
}

export function exportPage(game: string, flags: PageFlags): Promise<void> {
  const { depth, answers, output } = flags;
  if (isTree(game, flags))
    throw badInput(
      '--format html goes with a game of positions. For a tree or a matrix, use plyscope report --output FILE.html.',
    );
  if (!answers)
    throw badInput(
      'A page needs the answers to play, so it takes no --no-answers. Its reader can untick Hints.',
    );

  function vet(built: Game, mayUseSymmetry: boolean): void {
    const extent = extentOf(built, built.start, depth);
    if ('refusal' in extent) throw refusalOf(extent, mayUseSymmetry);
  }

  async function publish(open: OpenGame): Promise<string> {
    const { pageNotes: notes, frontMatter: saved = {} } = workIn(game, open.overview);
    const { title = saved.title, author = saved.author, openingWords = saved.opening } = flags;
    const made = graphService.queries.gamePage(open, { depth, notes });
    if ('refusal' in made) throw refusalOf(made, false);
    await saveOutput(
      [await gamePage(made, readPlayer, { title, author, opening: openingWords })],
      game,
      output,
    );
    warn(made.warnings);
    return '';
  }
  return withGame(game, flags, publish, { vet });
}
