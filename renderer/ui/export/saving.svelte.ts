import { strToU8, zipSync } from 'fflate';
import type { ProgressUpdate } from '../../../shared/core/progress';
import { USUAL_LOOK } from '../../../shared/document/look';
import { typesetFigure, type Page } from '../../../shared/document/typeset';
import { numberedName, type Output, type WriteOptions } from '../../../shared/document/writers';
import { pngWriterFor } from '../../../shared/document/writers/png';
import { typedFor } from '../../../shared/study/wording';
import { CallError, type Connection, type LongTask } from '../../core/connection.svelte';
import type { Environment } from '../../core/environment';
import type { Exportable, FigureWords } from '../../core/exportable';
import { saveBlob } from '../../core/transport';
import { copyImage } from '../clipboard';
import { WINDOW_TOOLS } from './canvas-png';

/** Writing fewer pages than this is too quick to need a progress bar. */
const MIN_WATCHED_PAGES = 4;
/** A copied image is twice as fine as a screen. */
export const COPY_DPI = 192;

/** The writing of pages, which the user can watch and cancel. */
class PageWriting implements LongTask {
  progress = $state.raw<ProgressUpdate | null>(null);
  readonly outlook = null;
  private cancelled = false;

  constructor(private readonly host: Connection) {}

  cancel(): void {
    this.cancelled = true;
  }

  async turnPage(done: number, total: number): Promise<void> {
    this.progress = { phase: 'Writing pages', done, total };
    if (total >= MIN_WATCHED_PAGES) this.host.longTasks.add(this);
    // The window is drawn, and hears a click, only while this waits.
    await new Promise((resolve) => setTimeout(resolve));
    if (this.cancelled) throw new CallError({ code: 'cancelled', message: 'Cancelled.' });
  }
}

/** Several files are saved as one archive, since the user is asked for only one name. */
function oneFile(
  files: Output,
  stem: string,
  extension: string,
): { name: string; content: string | Uint8Array } {
  const name = `${stem}.${extension}`;
  if (files.length === 1) return { name, content: files[0] };
  const entries = files.map(
    (file, index) =>
      [
        numberedName(name, index, files.length),
        typeof file === 'string' ? strToU8(file) : file,
      ] as const,
  );
  return { name: `${stem}.zip`, content: zipSync(Object.fromEntries(entries), { level: 1 }) };
}

export interface FileToWrite {
  stem: string;
  extension: string;
  title: string;
  dpi: number;
  write: (options: WriteOptions) => Promise<Output>;
}

/** The user is asked where it goes only once it is whole, so a failure leaves nothing behind. */
export async function writeAndSave(
  { host, notices }: Environment,
  { stem, extension, title, dpi, write }: FileToWrite,
): Promise<void> {
  const task = new PageWriting(host);
  const turnPage = (done: number, total: number): Promise<void> => task.turnPage(done, total);
  const written = await write({ title, dpi, ...WINDOW_TOOLS, turnPage }).finally(() =>
    host.longTasks.delete(task),
  );
  const { name, content } = oneFile(written, stem, extension);
  const file = await saveBlob(
    host,
    new Blob([typeof content === 'string' ? content : content.slice()]),
    name,
  );
  notices.saved(file);
}

/** The clipboard must be asked at once, while the user's click still counts, so the page may come later. */
export function copyPage(
  environment: Environment,
  page: Page | Promise<Page>,
  dpi = COPY_DPI,
): Promise<void> {
  const draw = async (): Promise<Blob> => {
    const ready = await page;
    const writePage = await pngWriterFor([ready], dpi, WINDOW_TOOLS);
    const png = await writePage(ready);
    return new Blob([png.slice()], { type: 'image/png' });
  };
  return copyImage(environment, draw());
}

/** Copies a figure at its natural size, as the window shows it, with any words that were typed for it. */
export async function copyExportable(
  environment: Environment,
  words: FigureWords,
  exportable: Exportable | undefined,
): Promise<void> {
  const positions = exportable?.content?.positions ?? null;
  const look = { ...USUAL_LOOK, withWalk: true, positions, ...exportable?.look };
  const figures = await exportable?.figures?.(look);
  if (!exportable || !figures) {
    environment.notices.tell('There is no figure here to copy.');
    return;
  }
  const filing = words.filingOf(exportable, figures[0], look);
  const title = typedFor(words.kept.typed, 'title', filing);
  const caption = typedFor(words.kept.typed, 'caption', filing);
  await copyPage(environment, typesetFigure(figures, { place: null, title, caption }).pages[0]);
}
