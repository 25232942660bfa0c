import address from '../app.css?url';

/**
 * Loads the styles that all components share. Where two rules tie, the later one wins. Components'
 * sheets go in the head, whenever they are loaded, so in the body this one is always the last.
 */
export function loadCommonStyles(): Promise<unknown> {
  const link = document.createElement('link');
  link.rel = 'stylesheet';
  link.href = address;
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error('The window’s styles could not be loaded.'));
    document.body.append(link);
  });
}
