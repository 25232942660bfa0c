import { canonical } from '../core/canonical';
import type { StudyData } from './schema';

/** The parts of a study that the user writes or plays, as against the ways of looking at them. */
function piecesOfWork(study: StudyData): unknown[] {
  const { game, rules, from, match, sums, trees } = study;
  return [
    { game, rules, from },
    match?.positions,
    ...study.notes,
    ...study.conditions,
    ...study.own,
    ...study.sets,
    ...study.wording.typed,
    study.wording.author || undefined,
    sums.line,
    sums.equivalence,
    ...sums.kept,
    { drawing: sums.drawing },
    sums.hackenbush.game?.cuts,
    trees.source,
    trees.match,
    ...trees.drafts,
    { pasted: trees.pasted },
  ];
}

/** Whether a study has work that none of the others has. */
export function hasWorkBeyond(study: StudyData, others: (StudyData | null)[]): boolean {
  const elsewhere = others.flatMap((other) => (other ? piecesOfWork(other) : []));
  const known = new Set(elsewhere.map(canonical));
  return piecesOfWork(study).some((piece) => piece !== undefined && !known.has(canonical(piece)));
}
