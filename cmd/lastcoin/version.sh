#!/bin/sh
# Names an image's build by its day and the clone's commit. The builder has no git,
# so this reads the commit from wherever git keeps it: a branch's file, the packed
# branches, or a detached HEAD.
head=$(sed 's/^ref: //' .git/HEAD 2>/dev/null)
commit=$({ cat ".git/$head" || grep " $head\$" .git/packed-refs || echo "$head"; } 2>/dev/null | cut -c1-12)
echo "$(date -u +%Y-%m-%d)${commit:+-$commit}"
