<!-- The ways to see a game are tabs. The other views are in a menu, and have a tab while they are shown. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { ACTIVITIES, viewNames, type Activity } from '../../../shared/core/view-listing';
  import { GRAPH_VIEWS, type GraphViewName } from '../../../shared/graph/views';
  import MenuItem from '../../ui/controls/MenuItem.svelte';
  import Popover from '../../ui/controls/Popover.svelte';
  import Tabs from '../../ui/controls/Tabs.svelte';
  import { tabsOf } from '../../ui/views';

  const IN_MENU: Activity[] = ['why', 'whatIf'];

  let { current = $bindable() }: { current: GraphViewName } = $props();

  function viewsFor(activity: Activity): GraphViewName[] {
    return viewNames(GRAPH_VIEWS).filter((name) => GRAPH_VIEWS[name].activity === activity);
  }

  const names = $derived([...new Set([...viewsFor('see'), current])]);
</script>

<Tabs label="Views" {...tabsOf(GRAPH_VIEWS, names)} bind:current />
<Popover label="More views">
  {#snippet face()}More<ChevronDown size={14} />{/snippet}
  {#snippet children(close)}
    {#each IN_MENU as activity (activity)}
      <h3>{ACTIVITIES[activity]}</h3>
      {#each viewsFor(activity) as name (name)}
        <MenuItem command={name} about={GRAPH_VIEWS[name].about} {close} />
      {/each}
    {/each}
  {/snippet}
</Popover>

<style>
  h3 {
    padding: 6px 8px 2px;
  }
</style>
