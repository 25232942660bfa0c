import type { OpenGame } from '../../shared/graph/service/open';

export function heading({ overview }: OpenGame): string[] {
  return [
    `${overview.title}. ${overview.words}`,
    `From ${overview.start.named}. ${overview.verdict}`,
    '',
  ];
}
