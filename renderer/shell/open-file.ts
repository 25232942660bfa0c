import { LIMITS } from '../../shared/core/limits';
import { formatBytes } from '../../shared/core/text';
import { OPENED_EXTENSIONS } from '../../shared/study/file';
import { desktop } from '../core/transport';
import type { Application } from './application.svelte';

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^data:[^,]*,?/, ''));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

export async function chooseFile(application: Application): Promise<void> {
  if (desktop) return application.open('dialog');
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = OPENED_EXTENSIONS.map((extension) => `.${extension}`).join();
  input.onchange = () =>
    application.environment.notices.guard(openFile(application, input.files?.[0]));
  input.click();
}

/** A file that was dropped on the window, or picked in a browser. */
export async function openFile(application: Application, file: File | undefined): Promise<void> {
  if (!file || desktop?.offerFile(file)) return;
  if (file.size > LIMITS.fileBytes) {
    throw new Error(
      `${file.name} is too large to open from a browser, which takes up to ${formatBytes(LIMITS.fileBytes)}. For a larger graph, run “plyscope serve FILE”.`,
    );
  }
  await application.open({ name: file.name, base64: await base64Of(file) });
}
