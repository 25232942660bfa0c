import type { Result } from '../../shared/protocol';
import { formatStudy, STUDY_EXTENSION } from '../../shared/study/file';
import type { OpenedStudy, Restored } from '../../shared/study/methods';
import { gamesIn, isSameStudy, newStudyData, type StudyData } from '../../shared/study/schema';
import { hasCode, isRefusal, messageOf } from '../core/connection.svelte';
import type { Environment } from '../core/environment';
import { deliver, saveBlob } from '../core/transport';
import { Study } from '../study/study.svelte';

export type Decision = 'save' | 'discard' | 'cancel';

/** A study that opens on the expanded game of Chopsticks. */
function firstStudy({ catalogue }: Environment): StudyData {
  const game = 'chopsticks';
  return newStudyData({
    game,
    rules: catalogue.fullRules({ game, preset: 'expanded', rules: {} }),
  });
}

/** The user's study as a document: what its file is called, and whether it has been saved. */
export class StudyFile {
  study: Study;
  name = $state<string | null>(null);
  handle = $state<string | null>(null);
  /** The study as it was last opened or saved. */
  saved = $state.raw<StudyData | null>(null);
  /** Set while the user is being asked about unsaved changes. */
  decide = $state.raw<((decision: Decision) => void) | null>(null);
  /** The study that is being solved to take this one's place. */
  private next: Study | null = null;

  /** Begins with the state that was kept from the last run, or else with a new study. */
  constructor(
    private readonly environment: Environment,
    { state, handle }: Restored,
  ) {
    this.study = $state.raw(new Study(environment, state?.study ?? firstStudy(environment)));
    this.markSaved(state ? state.saved : this.study.data, state?.name ?? null, handle);
  }

  readonly changed = $derived.by(() => !isSameStudy(this.study.data, this.saved));

  /** False if the user declined. */
  create(): Promise<boolean> {
    return this.replace(firstStudy(this.environment), null, null);
  }

  /** False if the user declined, or the study's game cannot be opened. */
  async open({ study, name, handle }: OpenedStudy, unsaved = false): Promise<boolean> {
    try {
      const opened = await this.replace(study, name, handle);
      if (opened && unsaved) this.markSaved(null, null, null);
      return opened;
    } catch (error) {
      if (hasCode(error, 'closed')) return false;
      this.environment.notices.fail(
        `${name} cannot be opened. ${messageOf(error)} The file has not been changed.`,
      );
      return false;
    }
  }

  /** False if it was not saved. */
  async save(inPlace: boolean, withoutLostGraphs = false): Promise<boolean> {
    const { host, notices } = this.environment;
    const { study } = this;
    await study.settled();
    const { data } = study;
    const handle = inPlace ? this.handle : null;
    let result: Result<'saveStudy'>;
    try {
      result = await host.call('saveStudy', {
        study: data,
        name: this.suggestedName,
        handle,
        withoutLostGraphs,
      });
    } catch (error) {
      if (hasCode(error, 'no-server')) return this.saveFromPage(study);
      if (!hasCode(error, 'lost-graph')) throw error;
      const run = (): void => notices.guard(this.save(false, true));
      notices.show({
        kind: 'error',
        text: error.message,
        action: { label: 'Save a copy with no graph', run },
      });
      return false;
    }
    if (!result) return false;
    if (study === this.study && !withoutLostGraphs)
      this.markSaved(data, result.name, result.handle);
    notices.saved(deliver(result.saved, result.name));
    return true;
  }

  close(): void {
    this.next?.close();
    this.study.close();
  }

  /** The page has all of a study but its graphs' files, whose copies stay in the profile. */
  private async saveFromPage(study: Study): Promise<boolean> {
    const { host, notices } = this.environment;
    const { data } = study;
    const name = this.suggestedName;
    await saveBlob(host, new Blob([formatStudy(data)]), name);
    if (study === this.study) this.markSaved(data, name, null);
    if (gamesIn(data).some(({ game }) => game === 'graph')) {
      notices.pin({
        kind: 'news',
        text: `Saved ${name}, which opens whole on this computer. To put its graphs inside it, start Plyscope again, open it and save it.`,
      });
    } else {
      notices.saved(name);
    }
    return true;
  }

  private get suggestedName(): string {
    const { workspace, games, trees } = this.study;
    const title = workspace === 'trees' ? trees.overview?.title : undefined;
    const stem = this.name?.replace(/\.[^.]*$/, '') ?? title ?? '';
    const safeStem = stem.replace(/[/\\:*?"<>|\p{Cc}]/gu, '-').slice(0, 200);
    return `${safeStem || games.game.game}.${STUDY_EXTENSION}`;
  }

  private markSaved(data: StudyData | null, name: string | null, handle: string | null): void {
    this.saved = data;
    this.name = name;
    this.handle = handle;
  }

  /** The study that is there stays in use until the new one's game has been solved. */
  private async replace(
    data: StudyData,
    name: string | null,
    handle: string | null,
  ): Promise<boolean> {
    if (!(await this.mayLeave())) return false;
    const agreedTo = this.study.data;
    const next = new Study(this.environment, data);
    this.next?.close();
    this.next = next;
    try {
      await next.games.start().catch((error: unknown) => {
        // A graph's copy can be lost, and that is no reason to withhold the rest of the study.
        if (data.game !== 'graph' || !isRefusal(error)) throw error;
        next.games.refusal = { message: error.message };
      });
      const asOpened = next.data;
      const changedMeanwhile = this.next === next && !isSameStudy(this.study.data, agreedTo);
      if (changedMeanwhile && !(await this.mayLeave())) return false;
      if (this.next !== next) return false;
      this.next = null;
      this.study.close();
      this.study = next;
      this.markSaved(asOpened, name, handle);
      return true;
    } finally {
      if (this.next === next) {
        this.next = null;
        next.close();
      }
    }
  }

  private async mayLeave(): Promise<boolean> {
    if (!this.changed) return true;
    this.decide?.('cancel');
    const decision = await new Promise<Decision>((resolve) => {
      this.decide = (answer) => {
        this.decide = null;
        resolve(answer);
      };
    });
    return decision === 'save' ? this.save(true) : decision === 'discard';
  }
}
