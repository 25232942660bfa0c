import type { Rect } from '../../shared/figure/geometry';
import type { Exportable } from './exportable';

/** In place of an exportable: one that gives only the reason why it cannot be had. */
function withheld({ id, label, stem, report }: Exportable, reason: string): Exportable {
  const refuse = (): Promise<never> => Promise.reject(new Error(reason));
  return report
    ? { id, label, stem, report: { ...report, article: refuse } }
    : { id, label, stem, figures: refuse };
}

/** What is left of a neutral exportable while the answers are hidden. */
function withoutAnswers(exportable: Exportable): Exportable {
  const { figures, looks, data } = exportable;
  const formats = data?.formats.filter(({ answers }) => !answers) ?? [];
  return {
    ...exportable,
    figures: figures && ((look) => figures({ ...look, answers: false })),
    looks: looks?.filter((look) => look !== 'answers' && look !== 'certainOnly'),
    data: data && !data.optionalAnswers ? { ...data, formats } : undefined,
  };
}

/** What the middle of the window is showing, for those who export it. */
export class OnScreen {
  camera = $state.raw<{ readonly visible: Rect; fit(): void } | null>(null);
  /** What the view that is shown offers, and what its workspace offers whichever view that is. */
  ofView = $state.raw<(() => Exportable[]) | null>(null);
  ofWorkspace = $state.raw<(() => Exportable[]) | null>(null);
  /** Why what is shown is not the user's game as they typed it. Nothing is exported or copied meanwhile. */
  objection = $state<string | null>(null);
  /** Whether the study that is shown hides its answers. Only what is neutral is offered then. */
  hidesAnswers: () => boolean = () => false;

  /** The first is what the user is looking at. */
  get exportables(): Exportable[] {
    let all = [...(this.ofView?.() ?? []), ...(this.ofWorkspace?.() ?? [])];
    if (this.hidesAnswers()) all = all.filter(({ neutral }) => neutral).map(withoutAnswers);
    const { objection } = this;
    return objection === null ? all : all.map((each) => withheld(each, objection));
  }
}
