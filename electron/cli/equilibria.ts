import { strategicService } from '../../shared/strategic/service';
import type { OpenTree } from '../../shared/strategic/service/open';
import { equilibriaTable } from '../../shared/strategic/views/tables';
import type { GameFlags } from './rules';
import { matrixLines, tableLines, withTree } from './trees';

/** So many of a tree's equilibria are printed set by set. */
const MAX_DETAILED = 6;

function equilibriaJson(open: OpenTree): object {
  const { complete, all } = strategicService.exactEquilibria(open);
  const matrix = strategicService.exactMatrix(open);
  return { players: open.overview.players.length, complete, equilibria: all, matrix };
}

function equilibriaText(open: OpenTree): string {
  const { overview } = open;
  const { queries } = strategicService;
  const report = queries.treeEquilibria(open, {});
  const detailed = overview.matrix ? [] : report.rows.slice(0, MAX_DETAILED);
  const details = detailed.flatMap((_, index) => {
    const each = queries.treeEquilibrium(open, { index, reduced: true });
    const finding = each?.threat?.words ?? 'It is subgame-perfect.';
    return [
      '',
      `Equilibrium ${index + 1}. ${finding}`,
      ...tableLines(each?.table ?? null).slice(1),
    ];
  });
  return [
    `${overview.title}. ${overview.words}`.trim(),
    ...matrixLines(open),
    '',
    report.verdict,
    report.extent,
    ...tableLines(equilibriaTable(report, overview)),
    ...details,
  ].join('\n');
}

export function printEquilibria(game: string, flags: GameFlags): Promise<void> {
  return withTree(game, flags, flags.json ? equilibriaJson : equilibriaText, true);
}
