<script lang="ts">
import { totalVotes } from "$lib";
import type { PageProps } from "./$types";

let { data }: PageProps = $props();
</script>

{#each data.polls as poll (poll.id)}
  <a href="/polls/{poll.id}">{poll.question} ({totalVotes(poll)})</a>
{/each}
