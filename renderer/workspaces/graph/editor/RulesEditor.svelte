<script lang="ts">
  import { LONGEST_EXPRESSION } from '../../../../shared/core/limits';
  import { formatCount, pluralise } from '../../../../shared/core/text';
  import { sourceOf } from '../../../../shared/study/own-work';
  import { saveBlob } from '../../../core/transport';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import type { CodeEditor } from './code-editor';
  import RulesReference from './RulesReference.svelte';

  const LONG_POSITION = 30;

  const environment = getEnvironment();
  const { catalogue, notices } = environment;
  const study = getStudy();
  const { games } = study;
  const rules = games.editor;
  /** This component is made afresh for each of the user's rules. */
  const id = rules.work?.id ?? 0;
  const { presets } = catalogue.game('script');
  const { text, fault, solved } = $derived(rules);
  const overview = $derived(games.explorer?.overview);
  const others = $derived(study.own.ofKind('rules').filter((work) => work.id !== id));
  let editor = $state.raw<CodeEditor | null>(null);

  $effect(() => editor?.mark(fault?.text === text ? fault : null));

  function mount(host: HTMLElement): () => void {
    const made = import('./code-editor').then(({ codeEditor }) => {
      editor = codeEditor(host, {
        text: study.own.find('rules', id)?.source ?? '',
        longest: LONGEST_EXPRESSION,
        history: rules.undoHistories[id],
        onchange: (changed) => rules.type(changed),
        onlong: () =>
          notices.fail(`Rules hold up to ${formatCount(LONGEST_EXPRESSION)} characters.`),
      });
      return editor;
    });
    notices.guard(made);
    return () => void made.then((each) => (rules.undoHistories[id] = each.destroy()));
  }

  function choose(select: HTMLSelectElement): void {
    const template = presets.find(({ name }) => name === select.value);
    if (template) rules.begin(String(template.rules.source));
    else rules.show(Number(select.value));
    select.value = '';
  }

  function save(): void {
    const stem = rules.work?.name
      .replace(/\.[cm]?js$/i, '')
      .replace(/[^\p{L}\d]+/gu, '-')
      .toLowerCase();
    const saving = saveBlob(environment.host, new Blob([text]), `${stem || 'rules'}.js`);
    notices.guard(saving.then((file) => notices.saved(file)));
  }
</script>

<strong class="name" title={rules.work?.name}>{rules.work?.name}</strong>
<div class="row">
  <select
    class="field grow"
    aria-label="Start from"
    value=""
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    <option value="" disabled>Start from…</option>
    <optgroup label="Templates">
      {#each presets as { name, title, about } (name)}
        <option value={name} title={about}>{title}</option>
      {/each}
    </optgroup>
    {#if others.length > 0}<optgroup label="Your other rules">
        {#each others as work (work.id)}<option value={work.id}>{work.name}</option>{/each}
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
        <button class="link" onclick={() => rules.solve()}>Try again</button> ·
      {/if}
      The graph shows {games.game.game === 'script' && sourceOf(games.game) === rules.work?.ran
        ? 'these rules as they last ran'
        : 'the game that was open before'}.
    </p>
  </div>
{:else}
  <p class="muted small" role="status" aria-busy={!solved}>
    {solved && overview
      ? `Solved: ${pluralise(overview.positions, 'position')} and ${pluralise(overview.moves, 'move')}.`
      : 'Solving…'}
    {#if solved && overview && overview.start.position.length > LONG_POSITION}To give positions
      shorter names, export a label.{/if}
  </p>
{/if}
<RulesReference />

<style>
  .name {
    overflow: hidden;
    flex: none;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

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
