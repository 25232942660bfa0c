<script lang="ts">
  import Spoiler from '../../study/Spoiler.svelte';
  import { getStudy } from '../../study/context';
  import { getEnvironment } from '../../ui/context.svelte';
  import AskTab from './ask/AskTab.svelte';
  import NotesTab from './panels/NotesTab.svelte';
  import RulesTab from './panels/RulesTab.svelte';

  const { settings } = getEnvironment();
  const { games } = getStudy();
</script>

{#if settings.leftTab === 'notes'}
  <NotesTab />
{:else if settings.leftTab === 'rules'}
  <RulesTab />
{:else if games.explorer}
  {#key games.explorer}<Spoiler explained><AskTab explorer={games.explorer} /></Spoiler>{/key}
{/if}
