<script lang="ts">
  import { untrack } from 'svelte';
  import { LONGEST_EXPRESSION } from '../../../../shared/core/limits';
  import { formatCount, pluralise } from '../../../../shared/core/text';
  import type { GameListing } from '../../../../shared/graph/model/definition';
  import { messageOf, notices } from '../../../core/notices.svelte';
  import { CallError, saveBlob } from '../../../core/transport';
  import type { Explorer } from '../state/explorer.svelte';
  import { notebook } from '../state/notebook.svelte';
  import { earlierTitle, rulesDesk, sourceOf } from '../state/rules-editor.svelte';
  import { library } from '../state/workspace.svelte';
  import type { CodeEditor } from './code-editor';
  import RulesReference from './RulesReference.svelte';

  const PAUSE_MS = 350;
  const LONG_POSITION = 30;

  const { listing }: { listing: GameListing } = $props();

  const { text, earlier } = $derived(rulesDesk.state);
  const overview = $derived(library.explorer?.overview);
  const solved = $derived(sourceOf(overview));
  let editor = $state.raw<CodeEditor | null>(null);
  let fault = $state.raw<{ text: string; message: string; line?: number } | null>(null);
  let typed = false;

  /** After an edit the notes stay, and so do the line and a game in progress if they still can. */
  async function carryOver({ choice, walk, match }: Explorer, to: Explorer): Promise<void> {
    notebook.carryOver(choice, to.choice);
    const [line, cursor, playing] = [walk.written, walk.cursor, match.active];
    if (line.positions[0] !== to.overview.start.position) return;
    const steps = await to.session.call('review', { line }).catch(() => null);
    if (!steps) return;
    to.walk.go({ line: steps.map(({ spot }) => spot), cursor });
    to.match.active = playing;
  }

  async function solve(source: string): Promise<void> {
    const misere = solved !== null && overview?.rules.misere === true;
    rulesDesk.asked = source;
    try {
      const before = rulesDesk.continues ? library.explorer : null;
      const explorer = await library.load({ game: listing.name, rules: { source, misere } });
      if (before && explorer) await carryOver(before, explorer);
      if (!explorer && text === source) fault = { text, message: 'Solving was cancelled.' };
    } catch (error) {
      const line = error instanceof CallError ? error.line : undefined;
      if (text === source) fault = { text, message: messageOf(error), line };
    }
  }

  $effect(() => {
    const source = text;
    if (source === solved) {
      fault = null;
      return undefined;
    }
    const timer = setTimeout(() => solve(source), typed ? PAUSE_MS : 0);
    typed = false;
    return () => clearTimeout(timer);
  });
  $effect(() => editor?.write(text));
  $effect(() => editor?.mark(fault?.text === text ? fault : null));

  function mount(host: HTMLElement): () => void {
    const made = import('./code-editor').then(({ codeEditor }) => {
      editor = codeEditor(host, {
        text: untrack(() => text),
        longest: LONGEST_EXPRESSION,
        history: rulesDesk.history,
        onchange(changed) {
          typed = changed !== text;
          // A solve of the text as it was would only be in the way.
          if (typed) library.abandon();
          rulesDesk.state.text = changed;
        },
        onlong: () =>
          notices.fail(`Rules hold up to ${formatCount(LONGEST_EXPRESSION)} characters.`),
      });
      return editor;
    });
    notices.guard(made);
    return () => void made.then((each) => (rulesDesk.history = each.destroy()));
  }

  function save(): void {
    const name = `${(solved === text ? (overview?.title ?? '') : '').replace(/[^\p{L}\d]+/gu, '-').toLowerCase() || 'rules'}.js`;
    notices.guard(saveBlob(new Blob([text]), name).then((file) => notices.saved(file)));
  }
</script>

<div class="row">
  <select
    class="field grow"
    aria-label="Start from"
    value=""
    onchange={({ currentTarget }) => {
      rulesDesk.show(currentTarget.value);
      currentTarget.value = '';
    }}
  >
    <option value="" disabled>Start from…</option>
    <optgroup label="Templates">
      {#each listing.presets as { name, title, about, rules } (name)}
        <option value={rules.source} title={about}>{title}</option>
      {/each}
    </optgroup>
    {#if earlier.length > 0}
      <optgroup label="Your earlier rules">
        {#each earlier as each, index (index)}
          <option value={each}>{earlierTitle(each, index)}</option>
        {/each}
      </optgroup>
    {/if}
  </select>
  <button class="button" onclick={save}>Save as .js</button>
</div>
<div class="code" {@attach mount}></div>
{#if fault}
  {const { message, line } = $derived(fault)}
  <div class="error" role="alert">
    {message}
    <p class="small">
      {#if line !== undefined}
        <button class="link" onclick={() => editor?.goTo(line)}>Go to line {line}</button> ·
      {:else}
        <button class="link" onclick={() => solve(text)}>Try again</button> ·
      {/if}
      The graph shows {solved === null
        ? 'the game that was open before'
        : 'the last rules that ran'}.
    </p>
  </div>
{:else}
  <p class="muted small" role="status" aria-busy={solved !== text}>
    {solved === text && overview
      ? `Solved: ${pluralise(overview.positions, 'position')} and ${pluralise(overview.moves, 'move')}.`
      : 'Solving…'}
    {#if solved === text && overview && overview.start.position.length > LONG_POSITION}To give
      positions shorter names, export a label.{/if}
  </p>
{/if}
<RulesReference />

<style>
  .code {
    flex: 1 1 0;
    min-height: 110px;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--paper);
  }

  .code:focus-within {
    border-color: var(--accent);
  }
</style>
