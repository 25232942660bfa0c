<script lang="ts">
  import { getEnvironment } from '../../ui/context.svelte';
  import NotesTab from './panels/NotesTab.svelte';
  import RulesTab from './panels/RulesTab.svelte';

  const { settings } = getEnvironment();
</script>

{#if settings.leftTab === 'notes'}
  <NotesTab />
{:else}
  <RulesTab />
{/if}
