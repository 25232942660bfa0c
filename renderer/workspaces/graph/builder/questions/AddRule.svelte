<!-- A menu of the kinds of move, or of end. -->
<script lang="ts" generics="Name extends string">
  import Plus from '@lucide/svelte/icons/plus';
  import Popover from '../../../../ui/controls/Popover.svelte';
  import KindPicture from './KindPicture.svelte';
  import type { Kind } from './kinds';

  interface Props {
    label: string;
    kinds: Record<Name, Kind>;
    onadd: (name: Name) => void;
  }

  const { label, kinds, onadd }: Props = $props();

  const id = $props.id();
</script>

<Popover {label} framed>
  {#snippet face()}<Plus size={16} /> {label}{/snippet}
  {#snippet children(close)}
    <div class="tiles">
      {#each Object.keys(kinds) as Name[] as name (name)}
        <button
          class="item row"
          aria-label={kinds[name].name}
          aria-describedby="{id}-{name}"
          onclick={() => {
            close();
            onadd(name);
          }}
        >
          <KindPicture kind={kinds[name]} />
          <span>
            <b>{kinds[name].name}</b><br />
            <span id="{id}-{name}" class="muted">{kinds[name].about}</span>
          </span>
        </button>
      {/each}
    </div>
  {/snippet}
</Popover>

<style>
  .tiles {
    --tile: 290px;

    gap: 0;
    width: 640px;
    max-width: 100%;
  }

  button {
    display: flex;
    gap: 10px;
  }
</style>
