// What a window says of each thing in its study, without the wording, so that releases can be compared.

const verdictAt = ({ named, outcome, distance }) => ({ at: named, outcome, distance });

/** The open game's verdict. It is the refusal, where the game that was last chosen has one. */
function gameVerdict({ games }) {
  const refusal = games.refusal ?? (games.editor.shown ? games.editor.fault : null);
  if (refusal) return { refused: refusal.message };
  const { start, positions, moves } = games.explorer.overview;
  return { ...verdictAt(start), positions, moves };
}

async function treeVerdict({ trees }) {
  if (trees.refusal) return { refused: trees.refusal };
  const ask = (method) => trees.session.call(method, { revision: trees.revision });
  const { value } = await ask('treeValue');
  const { rows } = await ask('treeEquilibria');
  const { nodes, strategies } = trees.overview;
  return { nodes, strategies, value, equilibria: rows.map(({ payoffs }) => payoffs) };
}

async function valuesOf({ sums }, expressions) {
  const values = [];
  for (const expression of expressions) {
    const games = sums.gamesIn(expression);
    values.push((await sums.session.call('evaluate', { expression, games })).value);
  }
  return values;
}

async function answersTo({ questions }, book) {
  const answers = [];
  for (const { exercise, subjects } of questions)
    for (const subject of subjects) answers.push(await book.answerTo(exercise, subject));
  return answers;
}

/** Visits every part of a window's study, as its user might, and so leaves it changed. */
export async function verdictsIn(machine, application) {
  const { study } = application.file;
  const { games, sums, trees } = study;
  const verdicts = {
    game: gameVerdict(study),
    line: games.explorer.walk.line.map(({ named }) => named),
    match: games.explorer.match.record?.positions.map(({ named }) => named) ?? null,
    sums: await valuesOf(study, sums.state.line),
    keptSums: await valuesOf(study, sums.state.kept),
    equivalence: await valuesOf(study, sums.state.equivalence),
    notes: [],
    own: {},
    sets: {},
  };
  if (study.workspace === 'trees') {
    await trees.start();
    verdicts.tree = await treeVerdict(study);
  }
  for (const work of [...study.own.all]) {
    // A chosen start now stays with its file, and the recordings are from the usual one.
    await study.openWork({ ...work, from: undefined });
    await machine.settle();
    verdicts.own[work.name] = work.kind === 'tree' ? await treeVerdict(study) : gameVerdict(study);
  }
  for (const note of [...games.notebook.notes]) {
    await games.visit(note);
    await machine.settle();
    const shown = games.notebook.at(games.noteSubject)?.text ?? null;
    verdicts.notes.push({ ...verdictAt(games.explorer.walk.chosen), text: shown });
  }
  for (const set of study.sets.all)
    verdicts.sets[set.title] = await answersTo(set, application.learning.editor.answers);
  return verdicts;
}
