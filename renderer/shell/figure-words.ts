import { fingerprint } from '../../shared/core/canonical';
import type { Figure } from '../../shared/document/figure';
import { isNeutral } from '../../shared/document/look';
import { reportFiling, workOfSolved, workOfTree, type Filing } from '../../shared/study/wording';
import type { Exportable, FigureWords } from '../core/exportable';
import type { Study } from '../study/study.svelte';
import { stemFor } from '../workspaces/graph/exports/figures';
import type { Application } from './application.svelte';

function gameShown({ workspace, games, trees, own }: Study): Filing['work'] {
  if (workspace === 'trees') return workOfTree(trees.saved.source);
  return workOfSolved(games.explorer?.game ?? games.game, own.all);
}

function workShown(study: Study, figure: Figure): Filing['work'] {
  const { workspace, sums } = study;
  // A sum has no name apart from its words, and the ids in a lesson's study are not the user's.
  const byItsWords = fingerprint([figure.title, figure.caption.split('. ')[0]]);
  if (study.temporary) return byItsWords;
  if (workspace === 'sums') return sums.state.tab === 'hackenbush' ? 'drawing' : byItsWords;
  return gameShown(study);
}

/** Which figure it is, in words that no name or rule changes. */
function figureName({ workspace, games }: Study, { id, stem }: Exportable): string {
  if (workspace === 'trees') return `tree ${id}`;
  const gamesPart = games.explorer ? stemFor(games.explorer, '') : '';
  return `${id} ${stem.replace(gamesPart, '')}`;
}

export function figureWordsOf(application: Application): FigureWords {
  return {
    get kept() {
      return application.file.study.wording;
    },
    filingOfReport({ stem }) {
      const study = application.shown;
      return reportFiling(study.temporary ? stem : gameShown(study));
    },
    filingOf(exportable, figure, look) {
      const study = application.shown;
      return {
        work: workShown(study, figure),
        figure: figureName(study, exportable),
        root: figure.root,
        answers: !isNeutral(look) && study.hiding === null,
      };
    },
  };
}
