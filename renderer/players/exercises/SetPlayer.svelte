<!-- An exercise set as a page of its own: the choice of a version, and then its questions. -->
<script lang="ts">
  import { pluralise } from '../../../shared/core/text';
  import { questionOf } from '../../../shared/lessons/marking';
  import { examinerOf, type PageQuestion, type SetPage } from '../../../shared/lessons/snapshot';
  import { Notebook } from './notebook.svelte';
  import Paper from './Paper.svelte';
  import type { Task } from './results';

  const { data }: { data: SetPage } = $props();

  // svelte-ignore state_referenced_locally
  const { name, title, instructions, versions } = data;
  const notebook = new Notebook(name);

  /** Another tab may choose another version, and this one must stay as it is. */
  let letter = $state(notebook.notes.version);
  const version = $derived(
    versions.length === 1 ? versions[0] : versions.find((each) => each.name === letter),
  );

  function choose(chosen: string): void {
    letter = chosen;
    notebook.change(({ version, place }) => ({
      version: chosen,
      place: version === chosen ? place : 0,
    }));
  }

  /** An address that ends in #B opens version B. */
  function followLink(): void {
    const linked = location.hash.slice(1).toUpperCase();
    if (versions.some((each) => each.name === linked)) choose(linked);
  }
  followLink();

  function leaveVersion(): void {
    letter = '';
    // Otherwise a reload would come back to the linked version.
    if (location.hash !== '') location.hash = '';
  }

  function clear(): void {
    notebook.clear();
    letter = '';
    followLink();
  }

  async function taskOf(each: PageQuestion): Promise<Task> {
    const { snapshot, prompt } = each;
    const question = await questionOf(snapshot.exercise, examinerOf(snapshot));
    return { ...each, question: { ...question, prompt: prompt ?? question.prompt } };
  }
</script>

<svelte:window onhashchange={followLink} />

<main>
  <header>
    <h1>{title}</h1>
    {#if version && versions.length > 1}
      <p class="version">
        Version {version.name}
        <button class="link" onclick={leaveVersion}>Change</button>
      </p>
    {/if}
  </header>
  {#if instructions !== ''}<p class="instructions">{instructions}</p>{/if}
  {#if !notebook.isKept}
    <p class="error" role="alert">
      This browser will not keep your answers. They will be lost when you leave this page.
    </p>
  {/if}
  {#if version}
    {#await Promise.all(version.questions.map(taskOf)) then tasks}
      {#key tasks}
        <Paper
          title={versions.length > 1 ? `${title}, version ${version.name}` : title}
          {tasks}
          {notebook}
          onclear={clear}
        />
      {/key}
    {/await}
  {:else}
    <section class="card stack">
      <h2>Which version were you given?</h2>
      <p class="muted">Each has {pluralise(versions[0].questions.length, 'question')}.</p>
      <div class="tiles">
        {#each versions as each (each.name)}
          <button class="button" onclick={() => choose(each.name)}>Version {each.name}</button>
        {/each}
      </div>
    </section>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    max-width: 1120px;
    margin: 0 auto;
    padding: clamp(16px, 2.4vw, 28px) clamp(12px, 2.4vw, 24px) 0;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 16px;
  }

  h1 {
    font-size: clamp(22px, 3.4vw, 30px);
    font-weight: 650;
    line-height: 1.15;
    letter-spacing: -0.01em;
  }

  main :global(h2) {
    font-size: 18px;
    line-height: 1.3;
    outline: none;
  }

  /* A phone zooms in on a field whose text is any smaller. */
  main :global(input.field:not([style])),
  main :global(select.field) {
    font-size: 16px;
  }

  main :global(.link) {
    padding-block: 6px;
  }

  .version .link {
    margin-left: 6px;
  }

  .instructions {
    max-width: 75ch;
    color: var(--muted);
    white-space: pre-line;
  }

  section {
    --tile: 130px;
    padding: 16px;
  }

  @media print {
    .instructions,
    .version .link {
      display: none;
    }
  }
</style>
